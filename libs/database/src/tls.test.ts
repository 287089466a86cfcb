import { tlsAttempts } from './tls.js';

const modesFor = (ssl) =>
  tlsAttempts({ database: 'games', parameters: { host: 'db', ssl } }, {}).map(
    ({ parameters }) => parameters.sslmode,
  );

it.each(['require', 'verify-full'])('reads ssl=%s as the sslmode of that name', (ssl) => {
  expect(modesFor(ssl)).toEqual([ssl]);
});

it.each(['on', 'yes', 'TRUE'])('refuses ssl=%s, and does not connect in the clear', (ssl) => {
  expect(() => modesFor(ssl)).toThrow('sslmode must be');
});
