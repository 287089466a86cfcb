// For tests of what Gemfall makes of a DATABASE_URL.
import { gemfall, serve, signUp } from './index.js';

/** Opens the database as a server does, with the command that starts quickest. */
export const open = (DATABASE_URL, env = {}) =>
  gemfall(['rebuild', '--check'], { env: { DATABASE_URL, ...env } });

export const opened = { code: 0, stderr: '' };
export const refused = (pattern) => ({ code: 2, stderr: expect.stringMatching(pattern) });

/** Plays a match with text and times in it, and expects to read it back from the database. */
export async function playOn(DATABASE_URL, env = {}) {
  const server = await serve({ DATABASE_URL, ...env });
  const name = 'Zoë "\\ 客🎲';
  const player = await signUp(server, name);
  const { id, createdAt } = await player.playOut(await player.create({ label: name }));
  expect(await player.ok('GET', '/v1/me')).toMatchObject({ name });
  expect((await player.ok('GET', '/v1/matches')).items).toContainEqual(
    expect.objectContaining({ id, createdAt, label: name, status: 'finished' }),
  );
  expect((await player.get(`/v1/matches/${id}/export`)).text).toContain(createdAt);
  await server.kill('SIGTERM');
  expect(server.stderr).not.toContain('"error"');
  return server;
}
