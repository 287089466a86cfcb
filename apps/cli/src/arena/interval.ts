import type { Pair } from '#two-seats';

/** How one side did in the legs of one deal, and how many deals went that way. */
export interface DealScore {
  readonly legs: number;
  /** Over those legs: its wins, or its scores. */
  readonly total: number;
  /** True if all its legs were the same match. */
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

/** With fewer deals, their spread says too little about a mean that has no bounds. */
const LEAST_DEALS = 10;

/** The mean for a match, and the variance of that mean as it shows from deal to deal. */
export function momentsOf(
  scores: readonly DealScore[],
): Record<'mean' | 'variance' | 'matches' | 'deals' | 'distinct', number> {
  const sum = (of: (score: DealScore) => number): number =>
    scores.reduce((sum, score) => sum + of(score) * score.deals, 0);
  const matches = sum(({ legs }) => legs);
  const mean = sum(({ total }) => total) / matches;
  return {
    mean,
    variance: sum(({ total, legs }) => (total - mean * legs) ** 2) / matches ** 2,
    matches,
    deals: sum(() => 1),
    distinct: sum(({ legs, identical }) => (identical ? 1 : legs)),
  };
}

/** Student's 95% interval for a mean score, with each deal as one sample. */
export function meanInterval(scores: readonly DealScore[]): Pair<number> | null {
  const { mean, variance, deals } = momentsOf(scores);
  if (deals < LEAST_DEALS) return null;
  const [z, freedom] = [Z_95, deals - 1];
  // Fisher's expansion of the t quantile, which is within 0.005 from nine degrees of freedom.
  const t =
    z + (z ** 3 + z) / (4 * freedom) + (5 * z ** 5 + 16 * z ** 3 + 3 * z) / (96 * freedom ** 2);
  const reach = t * Math.sqrt((variance * deals) / freedom);
  return [rounded(mean - reach), rounded(mean + reach)];
}

/** Adding 0 turns -0 into 0. */
export const rounded = (value: number): number => Number(value.toFixed(4)) + 0;

/**
 * Deals are independent and their legs are not, so the size is Kish's effective sample size: the
 * number of independent matches whose share would vary as much as it does from deal to deal.
 */
export function sampleOf(scores: readonly DealScore[]): Sample {
  const { mean: share, variance, deals, distinct } = momentsOf(scores);
  if (deals === 0) return { share: 0, size: 0 };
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
  const bound = (value: number): number => rounded(value / (trials + z ** 2));
  return [bound(centre - reach), bound(centre + reach)];
}
