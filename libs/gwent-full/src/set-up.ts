import { below, type Chance, pairOf, randomUuid, SEATS } from '#match';
import type { Card } from './card.js';
import type { Loadout } from './loadout.js';
import type { GwentFullOptions } from './options.js';
import { soleSeatWith } from './perks/registry.js';
import { EMPTY_ROWS, EMPTY_SLOTS, type GwentFullState, type Side } from './state.js';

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
