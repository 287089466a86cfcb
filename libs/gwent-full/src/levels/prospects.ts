// Roughly what a hand could do, in this round or in a new one.
import type { Row } from '../card.js';
import { forceOf, troopsOf } from './army.js';
import type { Line } from './piles.js';
import type { Traits } from './traits.js';

/** A seat's cards, and the rows of both sides. */
export interface Resources {
  readonly hand: readonly Traits[];
  readonly deck: readonly Traits[];
  /** Where its leader could still put a horn. */
  readonly hornRow: Row | undefined;
  readonly mine: readonly Line[];
  readonly theirs: readonly Line[];
}

/** What the hand's units would come to. */
export interface Prospects {
  /** The side's total in this round, with all of them played. */
  readonly now: number;
  /** Their total on an empty board. */
  readonly later: number;
  /** These three are on an empty board too. `rows` and `highest` leave the heroes out. */
  readonly heroes: number;
  readonly rows: readonly number[];
  readonly highest: number;
}

export function prospectsOf({ hand, deck, hornRow, mine }: Resources): Prospects {
  let [hasCatalyst, hasHorn, clears] = [false, false, false];
  for (const card of hand) {
    hasCatalyst ||= card.catalyst;
    hasHorn ||= card.horn && card.row < 0;
    clears ||= card.clears;
  }
  const troops = troopsOf(hand, deck);
  let [now, later, hornNow, hornLater, heroes, highest] = [0, 0, 0, 0, 0, 0];
  const rows = mine.map((line, place) => {
    const coming = troops[place] ?? [];
    const alone = forceOf(coming, hasCatalyst);
    const joined =
      coming.length === 0
        ? line.force
        : forceOf([...line.pile.traits, ...coming], hasCatalyst || line.hasCatalyst);
    const soft = line.isStormy && !clears ? joined.weathered : joined.strength;
    now += joined.heroes + soft;
    later += alone.heroes + alone.strength;
    // A slot's horn, or the leader's, doubles this row. One from the hand goes to the best other.
    if (!joined.horned) {
      if (line.hasHornSlot || line.row === hornRow) now += soft;
      else hornNow = Math.max(hornNow, soft);
    }
    if (!alone.horned) {
      if (line.row === hornRow) later += alone.strength;
      else hornLater = Math.max(hornLater, alone.strength);
    }
    heroes += alone.heroes;
    highest = Math.max(highest, alone.highest);
    return alone.strength;
  });
  if (hasHorn) [now, later] = [now + hornNow, later + hornLater];
  return { now, later, heroes, rows, highest };
}

/** The lead that could be gained by harming the board as it stands. */
export interface Tricks {
  /** By the bad weather and the row scorches in the hand. */
  readonly storm: number;
  readonly rowScorch: number;
  /** By a scorch, whoever plays it, and by one in the hand. */
  readonly anyScorch: number;
  readonly scorch: number;
}

export function tricksOf({ hand, mine, theirs }: Resources): Tricks {
  let [storm, rowScorch, hasScorch] = [0, 0, false];
  const loss = (line?: Line): number =>
    line && !line.isStormy ? line.soft - line.force.weathered : 0;
  for (const card of hand) {
    hasScorch ||= card.scorch;
    for (const row of card.storms) storm += loss(theirs[row]) - loss(mine[row]);
    const facing = card.scorchRow ? theirs[card.row] : undefined;
    if (facing && facing.total >= 10) rowScorch = Math.max(rowScorch, facing.top);
  }
  let peak = 0;
  for (const lines of [mine, theirs])
    for (const { highest } of lines) peak = Math.max(peak, highest);
  const burnt = (lines: readonly Line[]): number =>
    lines.reduce((sum, { highest, top }) => sum + (highest === peak ? top : 0), 0);
  const anyScorch = burnt(theirs) - burnt(mine);
  return { storm, rowScorch, anyScorch, scorch: hasScorch ? anyScorch : 0 };
}
