// Never run: the type checker reads it.
import { z } from 'zod';
import {
  defineGame,
  given,
  givenStart,
  type GameDefinition,
  type Seat,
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
