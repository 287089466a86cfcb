import { leaderOf, type Pair, pairOf, pick, type Seat, shuffled } from '#two-seats';
import { isOrdinary } from './card.js';
import type { Board } from './effects/effect.js';
import { standingOn } from './places.js';
import type { Side } from './state.js';

/** What a faction gives its seat. */
export interface Perk {
  readonly description: string;
  /** Neither of these two counts if both seats have it. */
  readonly picksStarter?: true;
  readonly winsTies?: true;
  /** Called if the match goes on, while the board is still as the round left it. */
  afterRound?(board: Board, seat: Seat, winner: Seat | null): void;
  asRoundStarts?(board: Board, seat: Seat): void;
}

const spoils: Perk = {
  description: 'Draws a card after winning a round.',
  afterRound(board, seat, winner) {
    if (winner === seat) board.draw(seat, 1, 'spoils');
  },
};

const holdsGround: Perk = {
  description: 'One random unit, but not a hero, stays on the board after each round.',
  afterRound(board, seat) {
    const units = standingOn(board.state, seat).filter(({ card }) => isOrdinary(card));
    if (units.length === 0) return;
    board.record({ type: 'UnitHeld', data: { seat, card: pick(board.random, units).card } });
  },
};

const lastStand: Perk = {
  description: 'As round 3 starts, two random units return from the discard pile, but no hero.',
  asRoundStarts(board, seat) {
    if (board.state.round !== 3) return;
    const fallen = board.state.sides[seat].discard.filter(isOrdinary);
    const why = { cause: 'last-stand', sourceId: null };
    for (const unit of shuffled(board.random, fallen).slice(0, 2)) {
      const row = unit.row === 'agile' ? 'melee' : unit.row;
      board.move(unit, { zone: 'discard', seat }, { zone: 'row', seat, row }, why);
    }
  },
};

const winsTies: Perk = {
  description: 'Wins a tied round, unless both seats have this perk.',
  winsTies: true,
};
const initiative: Perk = {
  description: 'Picks who opens round 1, unless both seats have this perk.',
  picksStarter: true,
};

/** Every perk, by the name that factions use. A new one is one more line here. */
export const PERKS = {
  spoils,
  'wins-ties': winsTies,
  'holds-ground': holdsGround,
  initiative,
  'last-stand': lastStand,
} satisfies Record<string, Perk>;

export const PERK_NAMES = Object.keys(PERKS);

const BY_NAME: Readonly<Record<string, Perk>> = PERKS;

export function perkNamed(name: string): Perk {
  const perk = BY_NAME[name];
  if (perk) return perk;
  throw new RangeError(`There is no perk named ${name}.`);
}

export function perkOf({ faction }: Side): Perk {
  return perkNamed(faction.perk);
}

/** The seat whose perk gives this right, or null if neither or both have it. */
export function soleSeatWith(sides: Pair<Side>, right: 'picksStarter' | 'winsTies'): Seat | null {
  return leaderOf(pairOf((seat) => (perkOf(sides[seat])[right] ? 1 : 0)));
}
