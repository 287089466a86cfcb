import type { Pair } from '#two-seats';
import { pointsFrom, pointsOn, sum } from '../card.js';
import type { Table } from '../events.js';
import { type Format, usualRules } from './format.js';

/** An odd field gets an empty place, and whoever meets it has a bye. */
const placesFor = (entrants: number): number => entrants + (entrants % 2);

/** Everyone meets everyone once. Whoever leaves stays in the schedule, and forfeits. */
export const roundRobin: Format = {
  ...usualRules,
  bye: 'rests',
  roundsFor: (entrants) => placesFor(entrants) - 1,

  pair({ entrants, round }) {
    // Backwards, so that the table with the empty place is the last.
    const pairs = circleRound(placesFor(entrants.length), round).reverse();
    return pairs.flatMap((places, index): Table[] => {
      const [first, second = null] = places.flatMap((place) => entrants[place]?.playerId ?? []);
      return first === undefined ? [] : [{ table: index + 1, players: [first, second] }];
    });
  },

  /** Sonneborn-Berger: the points of those you beat, and half the points of those you drew with. */
  tieBreak: ({ meetings }, { byPlayer }) =>
    sum(
      meetings.map((meeting) => {
        const opponent = byPlayer.get(meeting.opponent);
        return opponent ? pointsFrom(meeting) * pointsOn(opponent, false) : 0;
      }),
    ),
};

/**
 * One round, counted from 0, of the schedule in which each of an even number of places meets every
 * other once. The last place stands still and the rest go round it. Each pair is in seat order, and
 * no place ends with more than one extra turn in either seat.
 */
function circleRound(places: number, round: number): Pair<number>[] {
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
