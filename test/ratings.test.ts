import { GemfallClient } from '#client';
import {
  describeOnPostgres,
  emptyDatabase,
  hosted,
  itOnPostgres,
  operator,
  pair,
  signUp,
  sql,
  verdict,
} from './support/index.js';
import { beat, ratingsAfter, ratingsOf, runOut } from './support/rated.js';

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

const seated = (game) => {
  const seats = [ann, bo].map(({ id }) => ({ type: 'player', id }));
  return operator(server).create({ game, seats });
};

async function sought() {
  await ann.ok('POST', '/v1/seeks', { game: 'rpsls' });
  return ann.read({ id: (await bo.ok('POST', '/v1/seeks', { game: 'rpsls' })).matchId });
}

const TREND = { wins: 1, draws: 0, losses: -1 };

/** Ann's only match gives her this outcome, or none, wherever that shows. */
async function expectCounted(match, outcome) {
  // Once a later match has counted, the projection has been past this one.
  await ratingsAfter(bo, await bo.act(await pair(await signUp(server), bo), 'resign'));
  expect((await ratingsAfter(ann, match)).status).toBe(outcome ? 'counted' : 'uncounted');
  expect((await ann.read(match)).ratingChanges?.length).toBe(outcome ? 2 : undefined);
  const { matches, rating } = (await ratingsOf(ann))[match.game];
  expect([matches, Math.sign(rating - 1500)]).toEqual(outcome ? [1, TREND[outcome]] : [0, 0]);
}

it('counts no match that is unrated', async () => {
  await expectCounted(await beat(ann, bo, { turnSeconds: 9 }), null);
});

it.each([
  ['a host', () => pair(ann, bo, { game: 'gwent-full' })],
  ['a joiner', () => pair(bo, ann)],
  ['a player who was given a seat', () => seated('rpsls')],
])('counts the resignation of %s before any move', async (_, start) => {
  await expectCounted(await ann.act(await start(), 'resign'), 'losses');
});

describeOnPostgres('a timeout', () => {
  const joined = () => pair(ann, bo, { game: 'rpsls' });
  const given = () => seated('rpsls');

  it.each([
    ['the joiner', 'wins', joined, () => [ann]],
    ['a host who never came', null, joined, () => [bo]],
    ['the joiner and a host who never came', null, joined, () => []],
    ['one seeker', 'losses', sought, () => [bo]],
    ['both seekers', 'draws', sought, () => []],
    ['a player who was given a seat, and never came', null, given, () => [bo]],
    ['a host who had moved', 'losses', joined, () => [ann, bo, bo]],
  ])('of %s counts for the host as: %s', async (_, outcome, start, movers) => {
    const match = await start();
    await sql(env.DATABASE_URL, 'DELETE FROM seeks');
    for (const player of movers()) await player.move(match, ROCK);
    await runOut(env, match);
    await expectCounted(match, outcome);
  });

  it('counts against a host who redrew a card and then left', async () => {
    const match = await pair(ann, bo, { game: 'gwent-full' });
    await ann.move(
      match,
      (await ann.read(match)).legalMoves.find(({ type }) => type === 'redraw'),
    );
    await bo.move(match, { type: 'keep' });
    await runOut(env, match);
    await expectCounted(match, 'losses');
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

it('ranks established ratings above provisional ones, across pages', async () => {
  const [cy, di] = [await signUp(server), await signUp(server)];
  const resign = async (loser, winner) =>
    loser.act(await pair(winner, loser, { game: 'rpsls' }), 'resign');
  for (let n = 0; n < 14; n++) await (n % 2 ? resign(cy, di) : resign(di, cy));
  for (const loser of [cy, di, cy]) await resign(loser, ann);
  await ratingsAfter(ann, await resign(di, ann));
  const board = await wholeBoard(200);
  expect(board.slice(0, 3).map(({ provisional }) => provisional)).toEqual([false, false, true]);
  const [first, , third] = board.map(({ rating, deviation }) => rating - 2 * deviation);
  expect(third).toBeGreaterThan(first);
  for (const limit of [2, 3]) expect(await wholeBoard(limit)).toEqual(board);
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
  ['/v1/leaderboards/gwent?cursor=1_true_e_x', '422 invalid-request'],
  ['/v1/leaderboards/gwent?limit=201', '422 invalid-request'],
  ['/v1/players/nobody/ratings/gwent', '404 not-found'],
  ['/v1/players/ME/ratings/chess', '404 not-found'],
  ['/v1/players/ME/ratings/gwent?cursor=99999999999', '422 invalid-request'],
])('refuses %s', async (path, expected) => {
  expect(verdict(await ann.get(path.replace('ME', ann.id)))).toBe(expected);
});
