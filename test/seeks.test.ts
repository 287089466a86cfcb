import { GemfallClient } from '#client';
import { homeMade } from './support/decks.js';
import { emptyDatabase, hosted, signUp, verdict } from './support/index.js';

let server, ann, bob;
let turnSeconds = 100;
beforeAll(async () => {
  server = await hosted({
    ...(await emptyDatabase()),
    GEMFALL_GAMES: 'examples/four-in-a-row.ts',
    GEMFALL_RATE_LIMIT: '1000',
  });
});
// Each test has a clock of its own, so that none meets another's seeks.
beforeEach(async () => {
  turnSeconds++;
  [ann, bob] = [await signUp(server, 'Ann'), await signUp(server, 'Bob')];
});

const send = (player, terms, headers) =>
  player.post('/v1/seeks', { game: 'rpsls', turnSeconds, ...terms }, headers);
const seek = async (player, terms) => (await send(player, terms)).body;
const read = (player, { id }, query = '') => player.ok('GET', `/v1/seeks/${id}${query}`);
const withdraw = async (player, { id }) => verdict(await player.send('DELETE', `/v1/seeks/${id}`));

it.each(['gwent', 'gwent-full', 'rpsls', 'four-in-a-row'])(
  'pairs two seeks of %s into a rated match that has started',
  async (game) => {
    const first = await seek(ann, { game });
    expect(first).toEqual({ id: expect.any(String), status: 'waiting', matchId: null });
    const waiting = read(ann, first, '?wait=30');
    const { status, matchId } = await seek(bob, { game });
    expect(status).toBe('paired');
    expect(await waiting).toEqual({ id: first.id, status, matchId });
    const match = await ann.read({ id: matchId });
    expect(match).toMatchObject({ game, status: 'playing', rated: true, turnSeconds });
    expect(match.seats.map(({ name }) => name).sort()).toEqual(['Ann', 'Bob']);
    expect(await withdraw(ann, first)).toBe('409 already-paired');
  },
);

it("replaces a player's seek of the same game only, and never pairs them with themselves", async () => {
  const [first, other, second] = [
    await seek(ann),
    await seek(ann, { game: 'gwent' }),
    await seek(ann),
  ];
  await seek(bob);
  const ends = await Promise.all([first, other, second].map((one) => read(ann, one)));
  expect(ends.map(({ status }) => status)).toEqual(['withdrawn', 'waiting', 'paired']);
});

it('gives a withdrawn seek no match', async () => {
  const first = await seek(ann);
  expect([await withdraw(ann, first), await withdraw(ann, first)]).toEqual(['204', '204']);
  expect((await seek(bob)).status).toBe('waiting');
  expect(await read(ann, first)).toMatchObject({ status: 'withdrawn', matchId: null });
  expect(await withdraw(ann, { id: 'nothing' })).toBe('404 not-found');
});

it('takes copies under one key as one seek, even once it is paired', async () => {
  const key = { 'idempotency-key': 'once' };
  const copies = await Promise.all([send(ann, {}, key), send(ann, {}, key)]);
  expect(copies[1].body).toEqual(copies[0].body);
  const { matchId } = await seek(bob);
  expect((await send(ann, {}, key)).body).toEqual({
    id: copies[0].body.id,
    status: 'paired',
    matchId,
  });
  expect(verdict(await send(ann, { game: 'gwent' }, key))).toBe('422 idempotency-key-reused');
});

it('seats each player with the deck that they brought', async () => {
  const { items } = await ann.ok('GET', '/v1/games');
  const [, one, other] = items.find(({ id }) => id === 'gwent-full').decks;
  await seek(ann, { game: 'gwent-full', deck: one.id });
  const { matchId } = await seek(bob, { game: 'gwent-full', deck: other.id });
  const { you, state } = await ann.read({ id: matchId });
  const factions = state.sides.map(({ faction }) => faction);
  const factionOf = async ({ id }) =>
    (await ann.ok('POST', '/v1/decks', { name: id, deck: id })).deck.faction;
  expect([factions[you], factions[1 - you]]).toEqual([
    await factionOf(one),
    await factionOf(other),
  ]);
});

it.each([
  [{ game: 'chess' }, '/game'],
  [{ turnSeconds: 9 }, '/turnSeconds'],
  [{ deck: 'any' }, '/deck'],
  [{ game: 'gwent-full', deck: 'no-such-deck' }, '/deck'],
])('refuses %j, which could not be rated', async (terms, pointer) => {
  const { status, body } = await send(ann, terms);
  expect([status, body.errors[0].pointer]).toEqual([422, pointer]);
});

it('refuses a deck that is playable, but not ranked', async () => {
  const { items } = await ann.ok('GET', '/v1/games');
  const [{ id }] = items.find((game) => game.id === 'gwent-full').decks;
  const { deck } = await ann.ok('POST', '/v1/decks', { name: id, deck: id });
  const { status, body } = await send(ann, { game: 'gwent-full', deck: homeMade(deck) });
  expect([status, body.detail]).toEqual([422, expect.stringContaining('must be a ranked deck')]);
});

it('tells a client that withdraws too late of its match', async () => {
  const { seeks } = new GemfallClient({ server: server.url, token: ann.token });
  const late = await seeks.create({ game: 'rpsls', turnSeconds });
  const { matchId } = await seek(bob);
  const signal = AbortSignal.abort();
  expect(await seeks.outcomeOf(late, { signal })).toMatchObject({ status: 'paired', matchId });
  const lone = await seeks.create({ game: 'rpsls', turnSeconds });
  expect((await seeks.outcomeOf(lone, { signal })).status).toBe('withdrawn');
});

describe('a client that loses its connection', () => {
  function connection() {
    const line = { failures: 0, waits: [] };
    const { seeks } = new GemfallClient({
      server: server.url,
      token: ann.token,
      fetch(request) {
        line.waits.push(Number(new URL(request.url).searchParams.get('wait')));
        return line.failures-- > 0 ? Promise.reject(new Error('Offline.')) : fetch(request);
      },
    });
    return { line, seeks };
  }
  const signal = AbortSignal.abort();

  it('has left no long read behind, which would count as waiting', async () => {
    const { line, seeks } = connection();
    const outcome = seeks.outcomeOf(await seeks.create({ game: 'rpsls', turnSeconds }));
    await seek(bob);
    expect([(await outcome).status, Math.max(...line.waits)]).toEqual(['paired', 2]);
  });

  it.each(['withdrawn', 'paired'])('goes on withdrawing until the seek is %s', async (status) => {
    const { line, seeks } = connection();
    const made = await seeks.create({ game: 'rpsls', turnSeconds });
    if (status === 'paired') await seek(bob);
    line.failures = 2;
    expect((await seeks.outcomeOf(made, { signal })).status).toBe(status);
  });

  it('gives that up when it is told to', async () => {
    const { line, seeks } = connection();
    const made = await seeks.create({ game: 'rpsls', turnSeconds });
    line.failures = Infinity;
    const outcome = seeks.outcomeOf(made, { signal, withdrawWithinMs: 50 });
    await expect(outcome).rejects.toMatchObject({ name: 'TimeoutError' });
  });
});

it('takes a wait on the list of matches only with toMove', async () => {
  expect(verdict(await ann.get('/v1/matches?wait=1'))).toBe('422 invalid-request');
  expect(await ann.ok('GET', '/v1/matches?toMove=me&wait=1')).toEqual({ items: [], next: null });
});
