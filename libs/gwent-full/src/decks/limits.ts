import type { Fault } from '#match';
import type { Card } from '../card.js';

/** What holds for every deck, ranked or not. */
export const LIMITS = {
  leastUnits: 22,
  mostOthers: 10,
  mostCards: 60,
  mostStrength: 99,
  mostNameLength: 100,
} as const;

const { leastUnits, mostOthers, mostCards } = LIMITS;

/** So many cards of one type. Null where that cannot be told. */
interface Counted {
  readonly count: number | null;
  readonly type: Card['type'] | null;
}

const total = (entries: readonly Counted[]): number =>
  entries.reduce((sum, { count }) => sum + (count ?? 1), 0);

/** Only what is sure to be wrong however the faulty entries are mended. */
export function sizeFaults(entries: readonly Counted[]): Fault[] {
  const perhapsUnits = entries.filter(({ type }) => type === 'unit' || type === null);
  const units = total(perhapsUnits);
  const all = total(entries);
  const others = all - units;
  const isShort = units < leastUnits && perhapsUnits.every(({ count }) => count !== null);
  return [
    isShort && `must have at least ${leastUnits} units, but has ${units}`,
    others > mostOthers &&
      `must have at most ${mostOthers} cards that are not units, but has ${others}`,
    all > mostCards && `must have at most ${mostCards} cards, but has ${all}`,
  ].flatMap((detail) => (detail ? [{ path: ['cards'], detail }] : []));
}
