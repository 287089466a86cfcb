import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import pg from 'pg';
import { folderOf, race } from './support/game-files.js';
import {
  copyRows,
  emptyDatabase,
  gemfall,
  itOnPostgres,
  operator,
  scratchFolder,
  serve,
  sql,
  until,
  verdict,
} from './support/index.js';
import {
  act,
  entered,
  eventsOf,
  favouritesWin,
  field,
  finished,
  once,
  pathOf,
  playOut,
  read,
  started,
} from './support/tournaments.js';

const at = (server, players) => players.map((player) => player.at(server));
const pointsIn = ({ standings }) => standings.map(({ name, points }) => [name, points]);
const BY_SEED = [
  ['Seed 1', 3],
  ['Seed 2', 2],
  ['Seed 3', 1],
  ['Seed 4', 0],
];

/** Lets `cause` bring a server to a write on the table, and kills it in the middle of that. */
async function killWriting(server, url, table, cause) {
  const blocker = new pg.Client(url);
  await blocker.connect();
  await blocker.query(`BEGIN; LOCK ${table} IN EXCLUSIVE MODE`);
  await cause();
  const waiting = `SELECT FROM pg_locks WHERE relation = '${table}'::regclass AND NOT granted`;
  await until(async () => (await blocker.query(waiting)).rowCount > 0);
  await server.kill();
  await blocker.end();
}

itOnPostgres('loses no result and starts no match twice, wherever the saga is killed', async () => {
  const settings = await emptyDatabase();
  let server = await serve(settings);
  const players = await field(server, 4);
  let cup = await started(players[0], players, { format: 'round-robin' });

  // After a match's first step, after all else but the commit, and before anything is written.
  for (const table of ['tournament_matches', 'tournament_entries', 'tournament_events']) {
    const { round } = cup;
    await killWriting(server, settings.DATABASE_URL, table, () =>
      favouritesWin(at(server, players), cup),
    );
    server = await serve(settings);
    cup = await once(
      operator(server),
      cup,
      (now) => now.round > round || now.status === 'finished',
    );
  }

  expect(pointsIn(cup)).toEqual(BY_SEED);
  const { items } = await operator(server).ok('GET', '/v1/matches?scope=all');
  const recorded = (await eventsOf(operator(server), cup)).filter(
    ({ type }) => type === 'ResultRecorded',
  );
  expect(items).toHaveLength(6);
  expect(recorded.map(({ data }) => data.matchId).sort()).toEqual(items.map(({ id }) => id).sort());
});

itOnPostgres('goes on across two servers, of which only one has loaded the game', async () => {
  const settings = await emptyDatabase();
  const [loaded, bare] = await Promise.all([
    serve({ ...settings, GEMFALL_GAMES: 'examples/four-in-a-row.ts' }),
    serve(settings),
  ]);
  const players = await field(loaded, 2);
  const cup = await entered(players[0], players, { game: 'four-in-a-row' });
  const woken = read(players[1], cup, `?wait=30&after=${cup.version}`);
  await players[0].at(bare).ok('POST', `/v1/tournaments/${cup.id}/start`);
  await bare.kill();

  const { yourMatchId } = await woken;
  await until(async () => (await players[1].get(`/v1/matches/${yourMatchId}`)).status === 200);
  expect((await playOut(players, cup)).standings[0].name).toBe('Seed 1');
});

it('finishes a tournament whose game fails as each match is set up', async () => {
  const mark = join(scratchFolder(), 'broken');
  const setUp = `() => { if (existsSync(${JSON.stringify(mark)})) throw new Error('Broken'); return { total: 0, turn: 0 }; }`;
  const rules = race({ setUp }, "import { existsSync } from 'node:fs';");
  const file = join(folderOf({ 'race.mjs': rules }), 'race.mjs');
  const server = await serve({ ...(await emptyDatabase()), GEMFALL_GAMES: file });
  const players = await field(server, 4);
  const cup = await entered(players[0], players, { game: 'race' });
  writeFileSync(mark, '');
  await act(players[0], cup, 'start');

  const { pairings } = await finished(players[0], cup);
  expect(pairings).toMatchObject(Array(3).fill({ matchIds: [], reason: 'seed' }));
});

itOnPostgres('goes on after a copy from the embedded database and a rebuild', async () => {
  const target = await emptyDatabase();
  const embedded = await serve({ GEMFALL_DATA_DIR: target.GEMFALL_DATA_DIR });
  const players = await field(embedded, 4);
  const first = await started(players[0], players, { format: 'round-robin' });
  await favouritesWin(players, first);
  const before = await once(players[0], first, ({ round }) => round === 2);
  await embedded.kill('SIGTERM');

  expect(await gemfall(['copy-database'], { env: target })).toMatchObject({ code: 0 });
  // With no checkpoint, the saga reads every result again.
  await sql(
    target.DATABASE_URL,
    'TRUNCATE matches, tournaments, tournament_entries, tournament_matches',
  );
  await sql(target.DATABASE_URL, "DELETE FROM feed_checkpoints WHERE name = 'tournaments'");
  const rebuilt = await gemfall(['rebuild'], { env: target });
  expect(rebuilt).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('1 tournament rewritten.'),
  });
  expect(await gemfall(['rebuild', '--check'], { env: target })).toMatchObject({ code: 0 });

  const moved = at(await serve(target), players);
  expect(await read(moved[0], first)).toEqual(before);
  expect((await moved[1].ok('GET', '/v1/tournaments?scope=mine')).items).toHaveLength(1);
  expect((await moved[0].read({ id: before.yourMatchId })).tournamentId).toBe(first.id);
  expect(pointsIn(await playOut(moved, first))).toEqual(BY_SEED);
});

describe('on one server', () => {
  let url;
  let server;
  beforeAll(async () => {
    const settings = await emptyDatabase();
    url = settings.DATABASE_URL;
    server = await serve(settings);
  });

  itOnPostgres('starts the match of a player who has no room for another', async () => {
    const players = await field(server, 2);
    const { id } = await players[0].create({ opponent: { type: 'open' } });
    await copyRows(url, { id }, 999);
    expect(verdict(await players[0].post('/v1/matches', { game: 'rpsls' }))).toBe(
      '429 rate-limited',
    );
    expect((await playOut(players, await started(players[0], players))).status).toBe('finished');
  });

  itOnPostgres('goes on beside a tournament that fails, and catches that one up', async () => {
    const players = await field(server, 2);
    const [broken, sound] = [
      await started(players[0], players),
      await started(players[0], players),
    ];
    await sql(
      url,
      `ALTER TABLE tournament_events ADD CONSTRAINT broken CHECK (tournament_id <> '${broken.id}') NOT VALID`,
    );
    await favouritesWin(players, broken);
    await favouritesWin(players, sound);
    await finished(players[0], sound);
    expect((await read(players[0], broken)).status).toBe('playing');

    await sql(url, 'ALTER TABLE tournament_events DROP CONSTRAINT broken');
    expect((await finished(players[0], broken)).pairings[0].winner).toBe(players[0].id);
    const due = 'SELECT FROM tournaments WHERE due_at IS NOT NULL';
    await until(async () => (await sql(url, due)).length === 0);
  });

  itOnPostgres('lets a player organise 20 unfinished tournaments, and enter 50', async () => {
    const [player] = await field(server, 1);
    const cups = [];
    while (cups.length < 50)
      cups.push(await entered(cups.length < 20 ? player : operator(server), [player]));
    const last = await entered(operator(server), []);
    const organise = () =>
      player.post('/v1/tournaments', { name: 'Cup', game: 'rpsls', format: 'swiss' });
    const enter = () => player.post(pathOf(last, '/join'));

    expect([await organise(), await enter()].map(({ body }) => body.detail)).toEqual([
      'You organise 20 unfinished tournaments. Cancel one first.',
      'You are in 50 unfinished tournaments. Withdraw from one first.',
    ]);
    await act(player, cups[0], 'cancel');
    expect([await organise(), await enter()].map(({ status }) => status)).toEqual([201, 200]);
  });
});
