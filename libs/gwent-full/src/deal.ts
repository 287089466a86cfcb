import { below, type Chance, pairOf, randomUuid, type Seat, SEATS } from '#two-seats';
import type { Card } from './card.js';
import { shuffleDeck } from './effects/effect.js';
import type { Loadout } from './loadout.js';
import type { GwentFullOptions } from './options.js';
import { soleSeatWith } from './perks.js';
import type { Resolution } from './resolution.js';
import { startRound } from './rounds.js';
import { EMPTY_ROWS, EMPTY_SLOTS, type GwentFullState, hasAbility, type Side } from './state.js';

const GEMS = 2;

/** Both decks in the order listed, and the coin tossed unless a seat is to pick the starter. */
export function setUp(options: GwentFullOptions, chance: Chance): GwentFullState {
  const { decks, shuffle, redraws } = options;
  if (!decks) throw new RangeError('A match of full Gwent cannot start without both decks.');
  const sides = pairOf((seat) => {
    const ids = chance(`cards/${seat}`);
    return sideOf(
      decks[seat],
      cardsOf(decks[seat], () => randomUuid(ids)),
      redraws,
    );
  });
  const picker = options.starter === undefined ? soleSeatWith(sides, 'picksStarter') : null;
  const turn = options.starter ?? picker ?? (below(chance('coin'), SEATS.length) === 0 ? 0 : 1);
  const starter = picker === null ? turn : null;
  return { shuffle, round: 0, starter, turn, weather: [], pending: null, sides, rounds: [] };
}

/** A deck's cards in the order listed, each with an id of its own. */
export function cardsOf({ cards }: Loadout, nextId: () => string): Card[] {
  return cards.flatMap(({ count, ...face }) =>
    Array.from({ length: count }, () => ({ id: nextId(), ...face })),
  );
}

function sideOf({ faction, leader }: Loadout, deck: Card[], redrawsLeft: number): Side {
  return {
    faction,
    leader,
    leaderUsed: false,
    gems: GEMS,
    passed: false,
    redrawsLeft,
    moves: 0,
    deck,
    hand: [],
    discard: [],
    rows: EMPTY_ROWS,
    slots: EMPTY_SLOTS,
    agile: [],
    shown: [],
    peeked: [],
    held: null,
  };
}

export const HAND_SIZE = 10;

/** Shuffles and draws, once the starter is known. */
export function deal(board: Resolution): void {
  for (const seat of SEATS) shuffleDeck(board, seat);
  for (const seat of SEATS) {
    board.draw(seat, HAND_SIZE + (hasAbility(board.state, seat, 'extra-card') ? 1 : 0), null);
  }
  startOnceKept(board);
}

/** The top card is taken first, so the old one cannot come straight back. */
export function redraw(board: Resolution, seat: Seat, card: Card): void {
  const { deck, redrawsLeft } = board.state.sides[seat];
  const [drawn] = deck;
  if (!drawn) throw new RangeError('A deck has more cards than a hand.');
  const place = board.state.shuffle ? below(board.random, deck.length) : deck.length - 1;
  board.record({ type: 'CardRedrawn', data: { seat, card, drawn, place } });
  if (redrawsLeft === 1) keep(board, seat, true);
}

export function keep(board: Resolution, seat: Seat, automatic: boolean): void {
  board.record({ type: 'HandKept', data: { seat, automatic } });
  startOnceKept(board);
}

function startOnceKept(board: Resolution): void {
  const { sides, turn } = board.state;
  if (sides.every(({ redrawsLeft }) => redrawsLeft === 0)) startRound(board, turn);
}
