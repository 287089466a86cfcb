// Small games of one's own, for tests that need no server.
import { adapt } from '#own-game';
import { Table } from './rules.js';

export const adapted = (definition) => adapt(definition, { file: 'game.js', edition: 'first' });
export const tableOf = (definition, plan) => new Table(adapted(definition), plan);

/** Everyone sees everything. Whoever takes the last stone wins. */
export const stones = {
  id: 'stones',
  name: 'Stones',
  setUp: () => ({ left: 7, turn: 0, taken: [] }),
  toMove: ({ turn }) => [turn],
  legalMoves: ({ left }) =>
    [1, 2].filter((count) => count <= left).map((count) => ({ type: 'take', count })),
  play: ({ left, taken }, seat, { count }) => ({
    left: left - count,
    turn: 1 - seat,
    taken: [...taken, count],
  }),
  result: ({ left, turn }) => (left === 0 ? { winner: 1 - turn } : null),
  draw: ({ left }) => 'o'.repeat(left),
};

/** In each of three rounds, both seats get a secret die and bid at once. The higher sum wins. */
export const bids = {
  id: 'bids',
  name: 'Bids',
  setUp: (_, chance) => ({
    round: 0,
    dice: [chance.int(6), chance.int(6)],
    bids: [[], []],
    sums: [0, 0],
  }),
  toMove: ({ round, bids }) => [1, 0].filter((seat) => bids[seat].length === round),
  legalMoves: () => [1, 2, 3].map((amount) => ({ type: 'bid', amount, round: 'any' })),
  play(before, seat, { amount }, chance) {
    const state = structuredClone(before);
    state.bids[seat].push(amount);
    state.sums[seat] += amount + state.dice[seat];
    if (state.bids[1 - seat].length === state.round) return state;
    return { ...state, round: state.round + 1, dice: [chance.int(6), chance.int(6)] };
  },
  result: ({ round, sums: [a, b] }) => (round < 3 ? null : { winner: a === b ? null : +(b > a) }),
  view: ({ round, dice, bids }, seat) => ({ round, die: dice[seat], bids: bids[seat] }),
  showMove: ({ type, amount }, _, seat) => (seat === null ? null : { type, odd: amount % 2 === 1 }),
};

/** Two seats take turns to pass, or to say whatever a schema lets through. */
export const saying = (moveSchema) => ({
  id: 'saying',
  name: 'Saying',
  moveSchema,
  setUp: () => ({ said: [] }),
  toMove: ({ said }) => [said.length % 2],
  legalMoves: () => [{ type: 'pass' }],
  refuse: () => null,
  play: ({ said }, _, move) => ({ said: [...said, move] }),
  result: ({ said }) => (said.length < 4 ? null : { winner: null }),
});

/** Each of one to eight seats runs a leg, in turn. The first of the fastest wins. */
export const relay = {
  id: 'relay',
  name: 'Relay',
  seats: { min: 1, max: 8 },
  setUp: (_, chance, seats) => ({ seats, legs: [] }),
  toMove: ({ legs }) => [legs.length],
  legalMoves: () => [1, 2].map((pace) => ({ type: 'run', pace })),
  play: (state, _, { pace }) => ({ ...state, legs: [...state.legs, pace] }),
  result: ({ seats, legs }) =>
    legs.length < seats ? null : { winner: legs.indexOf(Math.max(...legs)), scores: legs },
};
