// A small field can pair itself into a corner: after three rounds of six players, those who have yet
// to meet may form two triangles, and then the fourth round has to repeat a pairing.
import type { Pair } from '#two-seats';
import { cheapestMatching, type Cost } from './matching.js';
import { circleRoundOf } from './round-robin.js';

type Matching = readonly Pair<number>[];

export interface SwissRound {
  /** For each place, its position in an order that is the same in every round, from 0. */
  readonly positions: readonly number[];
  readonly round: number;
  readonly rounds: number;
  readonly repeats: Cost;
  /** What else counts, in order of importance. */
  readonly wishes: readonly Cost[];
}

/**
 * The best pairing found from which a round robin's schedule leads through the later rounds with no
 * repeat. While nobody leaves there is always one: the way on that was found in the round before.
 */
export function pairLookingAhead(swiss: SwissRound): Matching {
  const { positions, round, rounds, repeats, wishes } = swiss;
  const places = positions.length;
  const best = cheapestMatching(places, [repeats, ...wishes]);
  const later = Math.min(rounds, places - 1) - round;
  // While each has yet to meet half of the field, a fresh pairing always exists (Dirac's theorem).
  if (later <= 0 || rounds <= places / 2) return best;

  const bySchedule = (met: Cost): Matching =>
    cheapestMatching(places, [
      met,
      (low, high) => circleRoundOf(places, [positions[low] ?? 0, positions[high] ?? 0]),
    ]);
  const leadsOn = (matching: Matching, met: Cost, more: number): boolean => {
    if (matching.some((pair) => met(...pair) > 0)) return false;
    const after = counting(matching, met);
    return more === 0 || leadsOn(bySchedule(after), after, more - 1);
  };

  if (leadsOn(best, repeats, later)) return best;
  // The lowest tables are the first to give way.
  for (const pair of best.toReversed()) {
    const without = cheapestMatching(places, [counting([pair], repeats), ...wishes]);
    if (leadsOn(without, repeats, later)) return without;
  }
  const scheduled = bySchedule(repeats);
  return leadsOn(scheduled, repeats, later) ? scheduled : best;
}

/** The repeats as they would be once these pairs had met. */
function counting(pairs: Matching, met: Cost): Cost {
  const mates = new Map(pairs);
  return (low, high) => met(low, high) + Number(mates.get(low) === high);
}
