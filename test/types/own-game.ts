// Never run: the type checker reads it.
import { z } from 'zod';
import {
  type Board,
  defineGame,
  given,
  givenStart,
  type GameDefinition,
  type Seat,
  type Showing,
} from '../../libs/own-game/src/public.js';

/** Can be called only if the two types are the same, so `any` does not pass. */
declare function same<A, B>(
  ...proof: (<T>() => T extends A ? 1 : 2) extends <T>() => T extends B ? 1 : 2 ? [] : [never]
): void;

const bids = defineGame({
  id: 'bids',
  name: 'Bids',
  options: z.object({ sides: z.int().default(6) }),
  isFair(options) {
    same<typeof options, { sides: number }>();
    return options.sides === 6;
  },
  setUp(options, chance) {
    same<typeof options, { sides: number }>();
    return { dice: [chance.int(options.sides)], bid: 0, turn: 0, called: false };
  },
  toMove: (state) => [state.turn],
  legalMoves: (state) => [
    ...[1, 2, 3].map((by) => ({ type: 'bid', to: state.bid + by })),
    ...state.dice.map((die) => ({ type: 'drop', die })),
    ...(state.bid > 0 ? [{ type: 'call' }] : []),
    { type: 'say', word: 'hm' },
  ],
  play(state, seat, move) {
    same<typeof state, { dice: number[]; bid: number; turn: number; called: boolean }>();
    same<typeof seat, Seat>();
    if (move.type === 'drop') same<typeof move.die, number>();
    if (move.type !== 'bid') return { ...state, called: true };
    same<typeof move.to, number>();
    return { ...state, bid: move.to, turn: 1 - seat };
  },
  result: (state) => (state.called ? { winner: 1 - state.turn } : null),
  view: (state, seat) => ({ bid: state.bid, mine: seat === null ? null : state.dice[seat] }),
  showMove: (move) => (move.type === 'bid' ? { type: move.type, to: move.to } : null),
  imagine: (view, seat, chance) => ({
    dice: [chance.int(6)],
    bid: view.bid,
    turn: seat,
    called: false,
  }),
  draw(view) {
    same<typeof view, { bid: number; mine: number | null | undefined }>();
    return String(view.bid);
  },
});

const pile = defineGame({
  id: 'pile',
  name: 'Pile',
  open: true,
  setUp: () => ({ left: 7, turn: 0 }),
  toMove: ({ turn }) => [turn],
  legalMoves({ left }) {
    if (left === 1) return [{ type: 'finish' }];
    return [1, 2].flatMap((count) => (count < left ? [{ type: 'take', count }] : []));
  },
  play({ left }, seat, move) {
    same<typeof move.type, 'finish' | 'take'>();
    // @ts-expect-error Only a `take` has a count.
    if (move.type === 'finish') return { left: left - move.count.valueOf(), turn: seat };
    return { left: left - move.count, turn: 1 - seat };
  },
  result: ({ left, turn }) => (left === 0 ? { winner: turn } : null),
  draw(view) {
    same<typeof view, { left: number; turn: number }>();
    return '|'.repeat(view.left);
  },
});

defineGame({
  id: 'wrong',
  name: 'Wrong',
  setUp: () => ({ left: 7 }),
  toMove: () => [0],
  legalMoves: () => [{ type: 'take' }],
  // @ts-expect-error The next state lacks a field.
  play: () => ({}),
  // @ts-expect-error A winner is a seat.
  result: () => ({ winner: 'x' }),
});

defineGame({
  id: 'unknown',
  name: 'Unknown',
  setUp: () => ({ left: 7 }),
  toMove: () => [0],
  legalMoves: () => [{ type: 'take' }],
  play: (state) => state,
  result: () => null,
  // @ts-expect-error A game has no such member.
  playerView: () => null,
});

// An author may also name the types.
defineGame<{ last: string | null }, { type: 'say'; word: string } | { type: 'pass' }>({
  id: 'named',
  name: 'Named',
  setUp: () => ({ last: null }),
  toMove: () => [0],
  legalMoves: () => [{ type: 'pass' }],
  play: (_state, _seat, move) => ({ last: move.type === 'say' ? move.word : null }),
  result: () => null,
});

given(pile, { left: 2, turn: 0 }).when(0, { type: 'take', count: 1 }).expectState({ left: 1 });
// @ts-expect-error The game has no such move.
givenStart(pile).when(0, { type: 'bid' });
// @ts-expect-error The state lacks a field.
given(pile, { left: 2 });
givenStart(bids).when(0, { type: 'bid', to: 1 }).when(1, { type: 'call' });
export const anyGames: readonly GameDefinition[] = [bids, pile];

const clues = defineGame({
  id: 'clues',
  name: 'Clues',
  seats: { min: 4, max: 8 },
  seatNames: ['A', 'B', 'C', 'D', 'E', 'F', 'G', 'H'],
  rules: ['Give a clue.', 'Then guess.'],
  moveSchema: z.discriminatedUnion('type', [
    z.object({ type: z.literal('clue'), text: z.string(), count: z.int().default(1) }),
    z.object({ type: z.literal('pass') }),
  ]),
  teams(seats) {
    same<typeof seats, number>();
    return Array.from({ length: seats }, (_, seat) => seat % 2);
  },
  setUp: (_, chance, seats) => ({ secret: chance.int(9), said: [] as string[], seats }),
  toMove: ({ said, seats }) => [said.length % seats],
  // The examples have no clue, and the schema still tells of one.
  legalMoves: (_state, _seat, chance) => chance.shuffle([{ type: 'pass' }]),
  refuse({ said }, _, move) {
    same<typeof move.type, 'clue' | 'pass'>();
    if (move.type === 'pass') return null;
    same<typeof move.count, number>();
    return said.includes(move.text) ? 'That has been said.' : null;
  },
  play: (state, _, move) => ({
    ...state,
    said: [...state.said, move.type === 'clue' ? move.text : ''],
  }),
  result: ({ said }) =>
    said.length < 4 ? null : { ranks: [1, 2, 1, 2], scores: [3, 0, 3, 0], text: 'Solved' },
  view: ({ said }) => ({ said }),
  showMove: (move) => (move.type === 'clue' ? { type: 'clue', count: move.count } : null),
  describeMove(move) {
    if (move.type === 'pass') return 'pass';
    // @ts-expect-error What showMove leaves of a clue has no text.
    if (move.text === '') return 'nothing';
    return 'text' in move ? move.text : `a clue for ${move.count}`;
  },
});

givenStart(clues, { seats: 4 })
  .when(0, { type: 'clue', text: 'red', count: 1 })
  .expectIllegal(1, { type: 'clue', text: 'red', count: 1 }, /said/)
  .expectResult({ ranks: [1, 2, 1, 2], text: 'Solved' });
// @ts-expect-error The schema has no such move.
givenStart(clues).when(0, { type: 'guess' });

defineGame({
  id: 'wrong-words',
  name: 'Wrong words',
  // @ts-expect-error A range has both ends.
  seats: { min: 2 },
  setUp: () => ({ left: 7 }),
  toMove: () => [0],
  legalMoves: () => [{ type: 'take', count: 1 }],
  // @ts-expect-error A refusal is text or null.
  refuse: () => false,
  play: (state) => state,
  result: ({ left }) => ({ winner: 0, text: left > 0 ? undefined : 'Out' }),
  describeMove(move) {
    same<typeof move.count, number>();
    return `take ${move.count}`;
  },
});
export const anyOtherGames: readonly GameDefinition[] = [clues];

export const board: Board<typeof pile> = (element) => ({
  show({ view, legalMoves, move }) {
    same<typeof element, HTMLElement>();
    same<typeof view, { left: number; turn: number }>();
    same<(typeof legalMoves)[number]['type'], 'finish' | 'take'>();
    element.textContent = `${view.left} left, and ${legalMoves.length} moves`;
    void move({ type: 'take', count: 1 });
    // @ts-expect-error The game has no such move.
    void move({ type: 'bid' });
  },
});
// A board sees the view, and not the state.
same<Showing<typeof clues>['view'], { said: string[] }>();
same<Showing<typeof bids>['options'], { sides: number }>();
same<Showing['view'], unknown>();
// @ts-expect-error A board has `show`.
export const noBoard: Board = () => ({});
