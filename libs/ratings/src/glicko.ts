// Glicko-2, as in Mark Glickman's "Example of the Glicko-2 system".
import rate from 'glicko2-lite';

/** What is believed of a player's strength. */
export interface Strength {
  readonly rating: number;
  /** How unsure the rating is. */
  readonly deviation: number;
  /** How erratic the player's results are. */
  readonly volatility: number;
}

export const NEWCOMER: Strength = { rating: 1500, deviation: 350, volatility: 0.06 };

const TAU = 0.5;
/** Rating points to one unit of the paper's inner scale, which the volatility is in. */
const SCALE = 173.7178;
/** The database works out `ratings.established` by the same number. */
const SETTLED_DEVIATION = 110;

/** The strength after one rating period. A win scores 1, a draw ½ and a loss 0. */
export function afterPeriod(
  { rating, deviation, volatility }: Strength,
  results: readonly { readonly against: Strength; readonly score: number }[],
): Strength {
  const after = rate(
    rating,
    deviation,
    volatility,
    results.map(({ against, score }) => [against.rating, against.deviation, score]),
    { tau: TAU },
  );
  return { rating: after.rating, deviation: after.rd, volatility: after.vol };
}

/** The strength after periods without a match. Nobody is less known than a newcomer. */
export function afterIdling(
  { rating, deviation, volatility }: Strength,
  periods: number,
): Strength {
  const grown = Math.sqrt(deviation ** 2 + periods * (volatility * SCALE) ** 2);
  return { rating, deviation: Math.min(grown, NEWCOMER.deviation), volatility };
}

export function isProvisional({ deviation }: Pick<Strength, 'deviation'>): boolean {
  return deviation > SETTLED_DEVIATION;
}

/** What a player is almost surely worth, so that one lucky win does not top a leaderboard. */
export function standingOf({ rating, deviation }: Strength): number {
  return rating - 2 * deviation;
}

type Range = readonly [least: number, most: number];

// Glicko-2 expects many matches to a rating period. With one, volatility creeps up from match to
// match, and after some 200,000 it takes the deviation and the rating with it.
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
