// The client at tables of any size: with an honest server, and behind a proxy that changes requests.
import { resolve } from 'node:path';
import dominoes from '../examples/dominoes.js';
import { WORDS } from '../examples/hidden-word-list.js';
import hiddenWord from '../examples/hidden-word.js';
import liarsDice from '../examples/liars-dice.js';
import shutTheBox from '../examples/shut-the-box.js';
import { gwentFull } from '#gwent-full';
import { emptyDatabase, hosted, scratchFile, signUp, until } from './support/index.js';
import { startLyingProxy } from './support/lying-proxy.js';
import { provingClient } from './support/proving-client.js';

const [OPEN, COMPUTER] = [{ type: 'open' }, { type: 'computer' }];
const DICE = { game: 'liars-dice', opponents: [OPEN, OPEN] };
const CLOCK = { bankSeconds: 600, incrementSeconds: 5 };
const [CREATE, JOIN] = ['POST /v1/matches', 'POST /v1/matches/:id/join'];
const [READ, SEAT] = ['GET /v1/matches/:id', 'POST /v1/matches/:id/computer'];
const examples = [dominoes, hiddenWord, liarsDice, shutTheBox];
/** No turn of its seats keeps its teams, so in a rematch everyone stays where they were. */
const TWO_ON_ONE = { id: 'two-on-one', teams: (seats) => Array(seats).fill(0).with(-1, 1) };
const games = [...examples, { ...liarsDice, ...TWO_ON_ONE }];

let server, proxy, players, ann, bob, cat, dan;
const clientOf = (player, options) =>
  Object.assign(provingClient(proxy, player, { proof: { games }, ...options }), { id: player.id });
beforeAll(async () => {
  const twoOnOne = scratchFile(
    'two-on-one.mjs',
    `import dice from '${resolve('examples/liars-dice.js')}';
    export default { ...dice, ...${JSON.stringify(TWO_ON_ONE)}, teams: ${TWO_ON_ONE.teams} };`,
  );
  server = await hosted({
    ...(await emptyDatabase()),
    GEMFALL_GAMES: [...examples.map(({ id }) => `examples/${id}.js`), twoOnOne].join(),
  });
  proxy = await startLyingProxy(server);
  players = await Promise.all([0, 1, 2, 3].map(() => signUp(server)));
});
beforeEach(() => {
  proxy.reset();
  [ann, bob, cat, dan] = players.map((player) => clientOf(player));
});
afterAll(() => proxy.stop());

const invited = ({ id }) => ({ type: 'player', id });
const alter = (route, changes) =>
  proxy.on(route, (request, forward) =>
    forward({ ...request, body: { ...request.body, ...changes } }),
  );

/** They resign in turn until the match is over, and then each checks it. */
async function verdictsOn({ id }, ...clients) {
  for (const client of clients) if ((await client.resign(id)).result) break;
  return Promise.all(clients.map((client) => client.proofs.check(id)));
}
const holds = (entropy, order, terms = 'whole') => ({
  status: 'holds',
  kept: { seedCommitment: true, entropy, order, terms },
});
const broken = (kind, words = '') => ({ kind, reason: expect.stringContaining(words) });

describe('with an honest server', () => {
  it("takes every player's entropy, and tells only the last that theirs came last", async () => {
    const match = await ann.create({ ...DICE, seat: 1, clock: CLOCK });
    for (const guest of [bob, cat]) await guest.join(match.id);
    const verdicts = await verdictsOn(match, ann, bob, cat);
    expect(verdicts).toMatchObject([holds(1, 'followed'), holds(0, 'followed'), holds(2, 'last')]);
    expect(verdicts[0]).toMatchObject({ entropyFrom: [0, 1, 2], host: 1, left: [1, 0] });
  });

  it.each([
    { game: 'shut-the-box' },
    { game: 'dominoes', seat: 'random', clock: { bankSeconds: 600 } },
    { game: 'gwent', seat: 1, options: { starter: 0 } },
    { game: 'gwent-full', seat: 1, opponents: [{ ...COMPUTER, level: 'random' }] },
  ])('proves %j against computers alone, and its rematch', async (request) => {
    const match = await ann.create(request);
    expect(await verdictsOn(match, ann)).toMatchObject([holds(match.you, 'last')]);
    const again = await ann.rematch(match.id);
    expect(await verdictsOn(again, ann)).toMatchObject([holds(0, 'last')]);
  });

  it('accuses nobody when another takes a seat between the read and the join', async () => {
    const match = await ann.create(DICE);
    let overtaking;
    proxy.on(JOIN, async (request, forward) => {
      await (overtaking ??= players[1].act(match, 'join'));
      return forward(request);
    });
    await cat.join(match.id);
    const [verdict] = await verdictsOn(match, cat, ann);
    expect(verdict).toMatchObject(holds(2, 'unpinned'));
  });

  it('follows a player who gives a seat back and takes another', async () => {
    const match = await ann.create({ ...DICE, opponents: [OPEN, OPEN, OPEN] });
    await bob.join(match.id);
    await dan.read(match.id);
    await bob.cancel(match.id);
    for (const guest of [cat, dan, bob]) await guest.join(match.id);
    expect(await verdictsOn(match, bob, dan, cat, ann)).toMatchObject([
      holds(3, 'last'),
      holds(2, 'followed'),
      holds(1, 'followed'),
      holds(0, 'followed'),
    ]);
  });

  it('leaves out entropy that was given back from another client', async () => {
    const match = await ann.create(DICE);
    await bob.join(match.id);
    await players[1].act(match, 'cancel');
    for (const guest of [cat, clientOf(players[1])]) await guest.join(match.id);
    const [verdict] = await verdictsOn(match, bob, ann);
    expect(verdict).toMatchObject(holds(null, 'given-back'));
    await ann.rematch(match.id);
    await cat.rematch(match.id);
    const [again] = await verdictsOn(await bob.rematch(match.id), bob, ann);
    expect(again).toMatchObject(holds(2, 'last'));
  });

  it('holds computers that were seated later to what the creator asked for', async () => {
    const match = await ann.create({ ...DICE, opponents: [OPEN, OPEN, OPEN] });
    const key = { idempotencyKey: match.id, level: 'random' };
    await ann.seatComputer(match.id, key);
    await ann.seatComputer(match.id, key);
    await bob.join(match.id);
    await ann.seatComputer(match.id, { seat: 2 });
    expect(await verdictsOn(match, ann, bob)).toMatchObject([
      holds(0, 'followed'),
      holds(1, 'seats-open'),
    ]);
  });

  it('cannot vouch for a computer that was seated from another client', async () => {
    const match = await ann.create({ game: 'gwent-full', opponent: OPEN });
    await players[0].act(match, 'computer');
    expect(await verdictsOn(match, ann)).toMatchObject([holds(0, 'seats-open', 'part')]);
  });

  it.each([
    ['turn', () => ({ game: 'liars-dice', opponents: [OPEN, COMPUTER, invited(cat)] })],
    ['have teams', () => ({ game: 'dominoes', opponents: [OPEN, COMPUTER, invited(cat)] })],
  ])('proves rematch after rematch among several, whose seats %s', async (_, request) => {
    let match = await ann.create({ ...request(), seat: 'random', clock: CLOCK });
    for (const guest of [bob, cat]) await guest.join(match.id);
    await verdictsOn(match, ann, bob, cat);
    for (const order of [
      [bob, cat, ann],
      [cat, ann, bob],
    ]) {
      const seats = [];
      const { id } = match;
      for (const client of order) seats.push((match = await client.rematch(id)).you);
      expect(await verdictsOn(match, ...order)).toMatchObject([
        holds(0, 'followed'),
        holds(seats[1], 'followed'),
        holds(seats[2], 'last'),
      ]);
    }
  });

  it('proves a rematch in which nobody moves, since that would split a team', async () => {
    const { id } = await ann.create({ ...DICE, game: TWO_ON_ONE.id });
    for (const guest of [bob, cat]) await guest.join(id);
    await cat.resign(id);
    for (const client of [bob, ann]) await client.rematch(id);
    expect(await verdictsOn(await cat.rematch(id), cat, bob, ann)).toMatchObject([
      holds(2, 'last'),
      holds(1, 'followed'),
      holds(0, 'followed'),
    ]);
  });
});

describe.each([true, false])('watching with socket: %s', (socket) => {
  it('tells of a seat that is given back and taken again, and then checks the match', async () => {
    const client = provingClient(server, await signUp(server), { socket, proof: { games } });
    const [stop, versions] = [new AbortController(), []];
    const toldOf = ({ version }) => until(() => versions.includes(version));
    const match = await ann.create(DICE);
    const joined = await client.join(match.id);
    const watching = (async () => {
      for await (const { version } of client.watchMine(stop)) versions.push(version);
    })().catch(() => null);
    await toldOf(joined);
    await toldOf(await client.cancel(match.id));
    await bob.join(match.id);
    await toldOf(await client.join(match.id));
    await ann.resign(match.id);
    await bob.resign(match.id);
    expect(await client.verdictOn(match)).toMatchObject(holds(2, 'last'));
    expect(client.verdicts).toHaveLength(1);
    stop.abort();
    await watching;
  });
});

it('sends a move that is not listed, and is refused in the words of the game', async () => {
  const { id, legalMoves } = await ann.create({ game: 'hidden-word' });
  const guess = (word) => ann.move(id, { type: 'guess', word });
  await expect(guess('zzzzz')).rejects.toMatchObject({
    code: 'illegal-move',
    problem: { detail: '“zzzzz” is not in the word list.' },
  });
  const word = WORDS.find((one) => legalMoves.every((move) => move.word !== one));
  expect((await guess(word)).state.guesses).toMatchObject([{ word }]);
});

describe('a server that changes', () => {
  const SOLO = { game: 'liars-dice', opponents: [COMPUTER, COMPUTER] };

  it.each([
    ['the number of seats', SOLO, { opponents: [COMPUTER] }, 'should be 3, but is 2'],
    ['the usual number', { game: 'liars-dice' }, SOLO, 'should be 2, but is 3'],
    ['an opponent', SOLO, { opponents: [COMPUTER, { ...COMPUTER, level: 'random' }] }, 'Seat 2'],
    ['a clock to none', { ...SOLO, clock: CLOCK }, { clock: undefined }, 'time bank'],
    ['no clock to one', SOLO, { clock: CLOCK }, 'time bank'],
    ['the increment', { ...SOLO, clock: CLOCK }, { clock: { bankSeconds: 600 } }, 'increment'],
    ['a drawn seat', { ...SOLO, seat: 'random' }, { seat: 1 }, 'should be "drawn"'],
    ['the seat', { ...SOLO, seed: 'mine', seat: 2 }, { seat: 1 }, 'should be 2, but is 1'],
  ])('%s is caught', async (_, request, changes, words) => {
    alter(CREATE, changes);
    expect(await verdictsOn(await ann.create(request), ann)).toMatchObject([
      broken('other-terms', words),
    ]);
  });

  it('the seat, and the entropy with it, is caught', async () => {
    alter(CREATE, { seat: 1 });
    expect(await verdictsOn(await ann.create(SOLO), ann)).toMatchObject([broken('other-entropy')]);
  });

  it("one joiner's entropy is caught by that joiner", async () => {
    const match = await ann.create(DICE);
    await bob.join(match.id);
    alter(JOIN, { entropy: 'theirs' });
    await cat.join(match.id);
    expect(await verdictsOn(match, bob, cat)).toMatchObject([
      holds(1, 'followed'),
      broken('other-entropy', 'seat 2'),
    ]);
  });

  it.each([
    ['the number of seats', ({ seats }) => ({ seats: [...seats, OPEN] })],
    ['who has joined', ({ seats }) => ({ seats: seats.with(1, invited(dan)) })],
    ['the creator', () => ({ host: 1 })],
    ['the clock', () => ({ clock: CLOCK, turnSeconds: null })],
  ])('%s that a joiner was shown is caught', async (_, lie) => {
    const match = await ann.create(DICE);
    await bob.join(match.id);
    proxy.rewrite(READ, (shown) => ({ ...shown, ...lie(shown) }));
    await cat.join(match.id);
    expect((await verdictsOn(match, cat, ann))[0]).toMatchObject(broken('other-terms'));
  });

  it.each([
    ['level', { level: 'random' }],
    ['deck', { deck: Object.keys(gwentFull.decks.ready)[1] }],
  ])('the %s of a computer that is seated later is caught', async (_, changes) => {
    const match = await ann.create({ game: 'gwent-full', opponent: OPEN });
    alter(SEAT, changes);
    await ann.seatComputer(match.id);
    expect(await verdictsOn(match, ann)).toMatchObject([broken('other-terms')]);
  });

  it('the order of the seats in a rematch is caught', async () => {
    const played = await ann.create({ ...DICE, opponents: [invited(bob), invited(cat)] });
    for (const guest of [bob, cat]) await guest.join(played.id);
    await verdictsOn(played, ann, bob);
    const swapped = { game: DICE.game, opponents: [invited(cat), invited(bob)] };
    proxy.on('POST /v1/matches/:id/rematch', (request, forward) =>
      forward({ ...request, path: '/v1/matches', body: { ...request.body, ...swapped } }),
    );
    const { id } = await ann.cancel((await ann.rematch(played.id)).id);
    expect(await ann.proofs.check(id)).toMatchObject(broken('other-terms', 'another player'));
  });
});
