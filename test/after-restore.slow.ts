// A backup brings back matches, deals and players whose secrets have come out since.
import { cpSync } from 'node:fs';
import { verify } from '#games';
import {
  describeOnPostgres,
  emptyDatabase,
  gemfall,
  operator,
  pair,
  scratchFile,
  scratchFolder,
  serve,
  signUp,
  sql,
  verdict,
} from './support/index.js';

describeOnPostgres('on PostgreSQL', () =>
  afterRestore(emptyDatabase, async ({ DATABASE_URL: url }) => {
    const name = new URL(url).pathname.slice(1);
    await sql(process.env.TEST_POSTGRES_URL, `CREATE DATABASE ${name}_copy TEMPLATE ${name}`);
    return { DATABASE_URL: `${url}_copy` };
  }),
);

describe('on the embedded database', () =>
  afterRestore(
    () => ({ GEMFALL_DATA_DIR: scratchFolder() }),
    ({ GEMFALL_DATA_DIR: folder }) => {
      const copy = scratchFolder();
      cpSync(folder, copy, { recursive: true });
      return { GEMFALL_DATA_DIR: copy };
    },
  ));

function afterRestore(newDatabase, backUp) {
  it('calls off what was under way, drops the deals, and repeats the erasures', async () => {
    const games = { GEMFALL_GAMES: 'examples/liars-dice.js' };
    const live = await newDatabase();
    let server = await serve({ ...live, ...games });
    const [host, guest, leaver, other] = await Promise.all(
      ['Host', 'Guest', 'Leaver', 'Other'].map((name) => signUp(server, name)),
    );
    const finished = await guest.act(await pair(host, guest), 'resign');
    const underWay = [
      await pair(host, guest, { game: 'gwent' }),
      await pair(host, leaver, { game: 'liars-dice' }),
      await host.create({ opponent: { type: 'open' } }),
    ];
    const deal = await host.ok('POST', '/v1/deals');
    await server.kill('SIGTERM');
    const env = await backUp(live);

    // One erasure is known only from the database, and the other only from the log.
    server = await serve(live);
    for (const player of [leaver, other]) await player.at(server).ok('DELETE', '/v1/me');
    await server.kill('SIGTERM');
    const printed = (await gemfall(['erasures'], { env: live })).stdout;
    expect(printed).toBe(`${leaver.id}\n${other.id}\n`);
    const log = server.stderr.split('\n').filter((line) => !line.includes(leaver.id));
    const erase = [
      ['--erase', scratchFile('erased.txt', `\uFEFF${leaver.id.toUpperCase()}\r\n\r\n`)],
      ['--erase', scratchFile('server.log', log.map((line) => `server-1 | ${line}`).join('\n'))],
    ].flat();

    const listed = await gemfall(['after-restore', ...erase], { env });
    expect(listed.stdout).toContain(`${underWay[1].id}  liars-dice, playing, rated\n`);
    expect(listed.stdout).toContain('--yes to call off 3 matches, drop 1 unused deal and erase 2');
    expect(listed.stdout).not.toContain(finished.id);
    expect(await gemfall(['after-restore', '--yes', ...erase], { env })).toMatchObject({
      code: 0,
      stdout: expect.stringContaining('Called off 3 matches, dropped 1 unused deal and erased 2'),
    });

    server = await serve({ ...env, ...games });
    const back = host.at(server);
    for (const match of underWay)
      expect(await back.read(match)).toMatchObject({ status: 'cancelled', rated: false });
    expect((await back.read(underWay[1])).seats[1].name).toBe('Deleted player');
    expect((await back.read(finished)).result).toEqual(finished.result);
    const exported = await operator(server).ok('GET', `/v1/matches/${underWay[0].id}/export`);
    expect(verify(exported).status).toBe('holds');
    const onOldDeal = await back.post('/v1/matches', { game: 'gwent', deal: deal.id });
    expect(verdict(onOldDeal)).toBe('422 invalid-request');
    for (const player of [leaver, other])
      expect(verdict(await player.at(server).get('/v1/me'))).toBe('401 unauthenticated');
    await server.kill();
  });
}

it('refuses a list with a line that is no id, before it opens the database', async () => {
  const file = scratchFile('erased.txt', '\nLeaver\n');
  const env = { GEMFALL_DATA_DIR: scratchFolder() };
  expect(await gemfall(['after-restore', '--yes', '--erase', file], { env })).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/^Line 2 of .* is not a player's id/),
  });
});
