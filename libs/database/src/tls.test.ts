import { tlsAttempts } from './tls.js';

const modesFor = (ssl) =>
  tlsAttempts({ database: 'games', parameters: { host: 'db', ssl } }, {}).map(
    ({ parameters }) => parameters.sslmode,
  );

it.each([
  [{}, ['prefer', 'disable']],
  [{ PGSSLMODE: '' }, ['prefer', 'disable']],
  [{ PGSSLMODE: 'allow' }, ['disable', 'prefer']],
  [{ PGSSLROOTCERT: 'system' }, ['verify-full']],
])('with no sslmode and the environment %j, tries %j, as psql does', (env, modes) => {
  const attempts = tlsAttempts({ database: 'games', parameters: { host: 'db' } }, env);
  expect(attempts.map(({ parameters }) => parameters.sslmode)).toEqual(modes);
});

it.each(['require', 'verify-full'])('reads ssl=%s as the sslmode of that name', (ssl) => {
  expect(modesFor(ssl)).toEqual([ssl]);
});

it.each(['on', 'yes', 'TRUE'])('refuses ssl=%s, and does not connect in the clear', (ssl) => {
  expect(() => modesFor(ssl)).toThrow('sslmode must be');
});
