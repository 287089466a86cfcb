import { leaderOf, type Pair, pairOf, type Seat } from '#match';
import type { Side } from '../state.js';
import { holdsGround } from './holds-ground.js';
import { lastStand } from './last-stand.js';
import type { Perk } from './perk.js';
import { spoils } from './spoils.js';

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

const BY_NAME: Readonly<Record<string, Perk>> = PERKS;

export function perkOf({ faction }: Side): Perk {
  const perk = BY_NAME[faction.perk];
  if (perk) return perk;
  throw new RangeError(`There is no perk named ${faction.perk}.`);
}

/** The seat whose perk gives this right, or null if neither or both have it. */
export function soleSeatWith(sides: Pair<Side>, right: 'picksStarter' | 'winsTies'): Seat | null {
  return leaderOf(pairOf((seat) => (perkOf(sides[seat])[right] ? 1 : 0)));
}
