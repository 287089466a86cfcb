import type { Pair } from '#match';

/**
 * One round, counted from 0, of the schedule in which each of an even number of places meets every
 * other once. The last place stands still and the rest go round it. Each pair is in seat order, and
 * no place ends with more than one extra turn in either seat.
 */
export function circleRound(places: number, round: number): Pair<number>[] {
  const ring = places - 1;
  return Array.from({ length: places / 2 }, (_, reach): Pair<number> => {
    if (reach === 0) return round % 2 === 0 ? [round, ring] : [ring, round];
    const ahead = (round + reach) % ring;
    const behind = (round - reach + ring) % ring;
    return reach % 2 === 1 ? [ahead, behind] : [behind, ahead];
  });
}

/** The round of that schedule in which two places meet. */
export function circleRoundOf(places: number, [first, second]: Pair<number>): number {
  const ring = places - 1;
  if (Math.max(first, second) === ring) return Math.min(first, second);
  // The round lies halfway between them, and on the ring, to halve is to multiply by half the places.
  return ((first + second) * (places / 2)) % ring;
}
