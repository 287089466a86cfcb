import type { Setup } from '../events.js';
import { hostOf } from '../seating.js';
import { drawnSeat } from '../setup.js';

export const WRONG_SEAT = 'The seed draws another seat for the creator.';

/** False if a log says that the seed drew its creator's seat, and it did not. That takes no rules. */
export function isDrawnFairly(setup: Setup, seed: string): boolean {
  const { seatDrawn, entropy, seats } = setup;
  return !seatDrawn || hostOf(setup) === drawnSeat({ seed, entropy }, seats.length);
}
