import { pointsFrom, pointsOn, sum } from '../card.js';
import type { Table } from '../events.js';
import { circleRound } from './circle.js';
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
