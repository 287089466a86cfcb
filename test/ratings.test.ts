import { GemfallClient } from '#client';
import {
  emptyDatabase,
  hosted,
  itOnPostgres,
  operator,
  pair,
  signUp,
  sql,
  verdict,
} from './support/index.js';
import { beat, ratingsAfter, ratingsOf } from './support/rated.js';

const near = (number) => expect.closeTo(number, 2);
const ROCK = { type: 'throw', shape: 'rock' };

let env, server, ann, bo;
beforeAll(async () => {
  env = await emptyDatabase();
  server = await hosted({
    ...env,
    GEMFALL_RATE_LIMIT: '0',
    GEMFALL_GAMES: 'examples/tic-tac-toe.js',
  });
});
beforeEach(async () => ([ann, bo] = [await signUp(server, 'Ann'), await signUp(server, 'Bo')]));

it.each(['gwent', 'gwent-full', 'rpsls', 'tic-tac-toe'])('rates newcomers at %s', async (game) => {
  const unplayed = { rating: 1500, deviation: 350, matches: 0, provisional: true };
  expect((await ratingsOf(ann))[game]).toEqual(unplayed);
  const match = await beat(ann, bo, { game });
  const [won, lost] = [1662.31, 1337.69].map((rating) => ({
    ...{ rating: near(rating), deviation: near(290.32) },
    ...{ matches: 1, provisional: true },
  }));
  const changes = [near(162.31), near(-162.31)];
  expect(await ratingsAfter(bo, match)).toEqual({
    status: 'counted',
    seats: [won, lost].map((rating, seat) => ({ ...rating, change: changes[seat] })),
  });
  expect([(await ratingsOf(ann))[game], (await ratingsOf(bo))[game]]).toEqual([won, lost]);
  expect((await ann.read(match)).ratingChanges).toEqual(changes);
  expect((await ann.ok('GET', '/v1/matches')).items[0].ratingChanges).toEqual(changes);
  expect((await ann.read(match, '?version=3')).ratingChanges).toBeNull();
});

it('counts no match that is unrated, or in which a seat never moved', async () => {
  const oneSided = await pair(ann, bo, { game: 'rpsls' });
  await ann.move(oneSided, ROCK);
  await bo.act(oneSided, 'resign');
  const unmoved = await bo.act(await pair(ann, bo, { game: 'gwent-full' }), 'resign');
  const hurried = await beat(ann, bo, { turnSeconds: 9 });
  // Once a later match has counted, the projection has been past these.
  await ratingsAfter(ann, await beat(ann, bo));
  for (const match of [oneSided, unmoved, hurried]) {
    expect(await ratingsAfter(ann, match)).toEqual({ status: 'uncounted', seats: [] });
    expect((await ann.read(match)).ratingChanges).toBeNull();
  }
  expect(await ratingsOf(ann)).toMatchObject({
    rpsls: { matches: 1 },
    'gwent-full': { matches: 0 },
  });
});

const wholeBoard = async (limit) => {
  const { ratings } = new GemfallClient({ server: server.url });
  const entries = [];
  let cursor;
  do {
    const { items, next } = await ratings.leaderboard('rpsls', { limit, cursor });
    entries.push(...items);
    cursor = next ?? undefined;
  } while (cursor);
  return entries;
};

it('ranks by rating less twice the deviation, in pages that split ties', async () => {
  await beat(await signUp(server), await signUp(server));
  await beat(await signUp(server), await signUp(server));
  await beat(ann, bo);
  await ratingsAfter(ann, await beat(ann, bo));
  const board = await wholeBoard(200);
  expect(board[0]).toEqual({
    rank: 1,
    playerId: ann.id,
    name: 'Ann',
    ...(await ratingsOf(ann)).rpsls,
  });
  const standings = board.map(({ rating, deviation }) => rating - 2 * deviation);
  expect(standings).toEqual(standings.toSorted((one, other) => other - one));
  expect(await wholeBoard(1)).toEqual(board);
});

itOnPostgres.each(['suspended_at', 'erased_at'])('leaves out a player with %s', async (column) => {
  await ratingsAfter(ann, await beat(ann, bo));
  const before = await wholeBoard(200);
  await sql(env.DATABASE_URL, `UPDATE players SET ${column} = now() WHERE id = $1`, [ann.id]);
  const others = before.filter(({ playerId }) => playerId !== ann.id);
  expect(await wholeBoard(2)).toEqual(others.map((one, index) => ({ ...one, rank: index + 1 })));
});

it("shows an outsider no private match in a history, but only the day's close", async () => {
  const played = [];
  for (const visibility of ['private', 'public', 'private', 'private'])
    played.unshift((await beat(ann, bo, { visibility })).id);
  await ratingsAfter(ann, { id: played[0] });
  const path = `/v1/players/${ann.id}/ratings/rpsls`;
  for (const caller of [ann, bo, operator(server)])
    expect((await caller.ok('GET', path)).items.map(({ matchId }) => matchId)).toEqual(played);

  const outsider = await signUp(server);
  const first = await outsider.ok('GET', `${path}?limit=1`);
  const at = expect.stringMatching(/T00:00:00.000Z$/);
  expect(first.items).toEqual([
    { ...(await ratingsOf(ann)).rpsls, at, matchId: null, change: null },
  ]);
  expect(await outsider.ok('GET', `${path}?cursor=${first.next}`)).toMatchObject({
    items: [{ matchId: played[2], matches: 2 }],
    next: null,
  });
});

it.each([
  ['/v1/leaderboards/chess', '404 not-found'],
  ['/v1/leaderboards/%00', '404 not-found'],
  ['/v1/leaderboards/gwent?cursor=1_e_x', '422 invalid-request'],
  ['/v1/leaderboards/gwent?limit=201', '422 invalid-request'],
  ['/v1/players/nobody/ratings/gwent', '404 not-found'],
  ['/v1/players/ME/ratings/chess', '404 not-found'],
  ['/v1/players/ME/ratings/gwent?cursor=99999999999', '422 invalid-request'],
])('refuses %s', async (path, expected) => {
  expect(verdict(await ann.get(path.replace('ME', ann.id)))).toBe(expected);
});
