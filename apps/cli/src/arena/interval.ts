import type { Pair } from '#two-seats';

/** How one side did in the legs of one deal, and how many deals went that way. */
export interface DealScore {
  readonly legs: number;
  readonly wins: number;
  /** True if its two legs were the same match. */
  readonly identical: boolean;
  readonly deals: number;
}

/** A side's share of all matches, and how many independent matches that is worth. */
export interface Sample {
  readonly share: number;
  readonly size: number;
}

/** How many standard errors a 95% interval reaches to either side. */
export const Z_95 = 1.96;

/**
 * Deals are independent and their legs are not, so the size is Kish's effective sample size: the
 * number of independent matches whose share would vary as much as it does from deal to deal.
 */
export function sampleOf(scores: readonly DealScore[]): Sample {
  const total = (of: (score: DealScore) => number): number =>
    scores.reduce((sum, score) => sum + of(score) * score.deals, 0);
  const matches = total(({ legs }) => legs);
  if (matches === 0) return { share: 0, size: 0 };
  const share = total(({ wins }) => wins) / matches;
  const variance = total(({ wins, legs }) => (wins - share * legs) ** 2) / matches ** 2;
  const deals = total(() => 1);
  const distinct = total(({ legs, identical }) => (identical ? 1 : legs));
  // A clean sweep does not show how the legs vary, so it is given the least.
  const effective = share === 0 || share === 1 ? deals : (share * (1 - share)) / variance;
  return { share, size: Math.max(deals, Math.min(effective, distinct)) };
}

/** A 95% interval for a side's share of all matches. */
export function pairedInterval(scores: readonly DealScore[]): Pair<number> {
  const { share, size } = sampleOf(scores);
  return size === 0 ? [0, 1] : wilsonInterval(share * size, size);
}

/** Wilson's 95% interval for a share, which holds up near 0 and 1 and for few trials. */
export function wilsonInterval(successes: number, trials: number): Pair<number> {
  const z = Z_95;
  const centre = successes + z ** 2 / 2;
  const reach = z * Math.sqrt((successes * (trials - successes)) / trials + z ** 2 / 4);
  const bound = (value: number): number => Math.abs(Number((value / (trials + z ** 2)).toFixed(4)));
  return [bound(centre - reach), bound(centre + reach)];
}
