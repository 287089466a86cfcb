// Glicko-2 expects many matches to a rating period. With one, volatility creeps up from match to
// match, and after some 200,000 it takes the deviation and the rating with it.
import { NEWCOMER, type Strength } from './glicko.js';

type Range = readonly [least: number, most: number];

const RATING: Range = [-1000, 4000];
/** At the least, a rating still follows a player who improves. At the most, it can still settle. */
const VOLATILITY: Range = [0.03, 0.1];

const clamped = (value: number, [least, most]: Range): number =>
  Math.min(Math.max(value, least), most);

/** The nearest strength within the bounds. */
export function bounded({ rating, deviation, volatility }: Strength): Strength {
  return {
    rating: clamped(rating, RATING),
    deviation: Math.min(deviation, NEWCOMER.deviation),
    volatility: clamped(volatility, VOLATILITY),
  };
}

/** A stored strength, fit to be counted from. A rating that has run away says nothing of its player. */
export function recovered(stored: Strength): Strength {
  const within = bounded(stored);
  return within.rating === stored.rating ? within : NEWCOMER;
}
