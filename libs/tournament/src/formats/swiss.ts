import { type Card, cardsOf, pointsOn, sum } from '../card.js';
import { LEAST_ENTRANTS, type Table } from '../events.js';
import type { Playing } from '../tournament.js';
import { type Field, type Format, halvings, usualRules } from './format.js';
import { pairLookingAhead } from './look-ahead.js';
import type { Cost } from './matching.js';
import { type Claim, CLAIMS, seatDebt, seated, seatRun } from './seating.js';

const pointsOf = (card: Card): number => pointsOn(card, true);

/** Players on like scores meet, and nobody is knocked out. Whoever leaves is paired no more. */
export const swiss: Format = {
  ...usualRules,
  bye: 'scores',
  roundsFor: halvings,
  pair: (tournament) =>
    pairSwiss(tournament, CLAIMS, [
      thirdSeatOrNoShowBye,
      scoreGap,
      seatClash(seatDebt),
      offTheFold,
    ]),
  tieBreak: buchholz,
};

/** Something to avoid in a round. Its cost is of two places in the field, which is in order of points. */
type Wish = (field: readonly Card[]) => Cost;

/** The round with the fewest repeats that best meets the wishes, which are in order of importance. */
export function pairSwiss(
  tournament: Playing,
  claims: readonly Claim[],
  wishes: readonly Wish[],
): Table[] {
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
    wishes: wishes.map((wish) => wish(field)),
  })
    .toSorted(([, a], [, b]) => Number(a === field.length) - Number(b === field.length))
    .flatMap(([low, high], index) => {
      const first = field[low];
      return first ? [seated(claims, index + 1, first, field[high])] : [];
    });
}

/** How often two have met, or one has had the bye. */
function repeats(field: readonly Card[]): Cost {
  return (low, high) => {
    const [card, other] = [field[low], field[high]];
    if (!card || !other) return card?.byes ?? 0;
    return card.meetings.filter(({ opponent }) => opponent === other.playerId).length;
  };
}

/** One of two would have the same seat a third time running, or a no-show would get the bye's point. */
function thirdSeatOrNoShowBye(field: readonly Card[]): Cost {
  const thirdTime = seatClash(seatRun)(field);
  return (low, high) =>
    high < field.length ? thirdTime(low, high) : Number(field[low]?.attendance.at(-1) === false);
}

/** Squared, so that two small gaps are better than one large one. The bye lies below everyone. */
export function scoreGap(field: readonly Card[]): Cost {
  const halves = field.map((card) => 2 * pointsOf(card));
  const bye = Math.min(...halves) - 1;
  return (low, high) => ((halves[low] ?? bye) - (halves[high] ?? bye)) ** 2;
}

/** Both are owed the same seat, so one of them will not get it. */
export function seatClash(claim: Claim): Wish {
  return (field) => {
    const claims = field.map(claim);
    return (low, high) => Number((claims[low] ?? 0) * (claims[high] ?? 0) > 0);
  };
}

/** Among equals, the top half meets the bottom half in order. Otherwise, neighbours meet. */
export function offTheFold(field: readonly Card[]): Cost {
  const points = field.map(pointsOf);
  const folds = points.map((own) => Math.floor(points.filter((one) => one === own).length / 2));
  return (low, high) =>
    points[low] === points[high] ? Math.abs(high - low - (folds[low] ?? 0)) : high - low;
}

/**
 * The sum of your opponents' points. As in article 16 of FIDE's tie-break rules (Handbook C.07, of
 * March 2026), a round that you did not play counts as one against a dummy, who has your points.
 */
function buchholz(card: Card, { byPlayer, rounds }: Field): number {
  const own = pointsOn(card, true);
  const met = card.meetings.map(({ opponent, contested }) => {
    const theirs = worthAsOpponent(byPlayer.get(opponent));
    // 16.4.1: in a forfeit, the dummy has no more than the opponent whom it stands for.
    return contested ? theirs : Math.min(own, theirs);
  });
  // 16.4.2: in any other round, no more than a player who drew throughout.
  return sum(met) + (card.byes + card.unpaired) * Math.min(own, rounds / 2);
}

/** 16.3: each round after a player has left counts as a draw, so that it costs their opponents little. */
function worthAsOpponent(card: Card | undefined): number {
  return card ? pointsOn(card, true) + card.unpaired / 2 : 0;
}
