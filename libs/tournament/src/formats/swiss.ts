import { type Card, cardsOf, pointsOn, sum } from '../card.js';
import { LEAST_ENTRANTS } from '../limits.js';
import { type Format, halvings, leadOnPoints } from './format.js';
import { pairLookingAhead } from './look-ahead.js';
import type { Cost } from './matching.js';
import { seatDebt, seated } from './seating.js';

const pointsOf = (card: Card): number => pointsOn(card, true);

/** Players on like scores meet, and nobody is knocked out. Whoever leaves is paired no more. */
export const swiss: Format = {
  bye: 'scores',
  allowsDraws: true,
  roundsFor: halvings,

  pair(tournament) {
    const bySeed = cardsOf(tournament).filter(({ withdrawn }) => !withdrawn);
    if (bySeed.length < LEAST_ENTRANTS) return [];
    const field = bySeed.toSorted((a, b) => pointsOf(b) - pointsOf(a));

    // An odd field gets an empty last place, and whoever meets it has the bye.
    const empty = field.length % 2 === 1 ? [field.length] : [];
    return pairLookingAhead({
      positions: [...field.map((card) => bySeed.indexOf(card)), ...empty],
      round: tournament.round + 1,
      rounds: tournament.rounds,
      repeats: repeats(field),
      wishes: [scoreGap(field), seatClash(field), offTheFold(field)],
    })
      .toSorted(([, a], [, b]) => Number(a === field.length) - Number(b === field.length))
      .flatMap(([low, high], index) => {
        const first = field[low];
        return first ? [seated(index + 1, first, field[high])] : [];
      });
  },

  /** Buchholz: the points of all your opponents. */
  tieBreak: ({ meetings }, points) => sum(meetings.map(({ opponent }) => points(opponent))),
  lead: leadOnPoints,
};

/** How often two have met, or one has had the bye. */
function repeats(field: readonly Card[]): Cost {
  return (low, high) => {
    const [card, other] = [field[low], field[high]];
    if (!card || !other) return card?.byes ?? 0;
    return card.meetings.filter(({ opponent }) => opponent === other.playerId).length;
  };
}

/** Squared, so that two small gaps are better than one large one. The bye lies below everyone. */
function scoreGap(field: readonly Card[]): Cost {
  const halves = field.map((card) => 2 * pointsOf(card));
  const bye = Math.min(...halves) - 1;
  return (low, high) => ((halves[low] ?? bye) - (halves[high] ?? bye)) ** 2;
}

/** Both are owed the same seat, so one of them will not get it. */
function seatClash(field: readonly Card[]): Cost {
  const debts = field.map(seatDebt);
  return (low, high) => Number((debts[low] ?? 0) * (debts[high] ?? 0) > 0);
}

/** Among equals, the top half meets the bottom half in order. Otherwise, neighbours meet. */
function offTheFold(field: readonly Card[]): Cost {
  const points = field.map(pointsOf);
  const folds = points.map((own) => Math.floor(points.filter((one) => one === own).length / 2));
  return (low, high) =>
    points[low] === points[high] ? Math.abs(high - low - (folds[low] ?? 0)) : high - low;
}
