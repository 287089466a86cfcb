import type { AnyMatch, GameInfo } from '#client';
import type { Cast } from './cast.js';
import type { Told } from './told.js';

/** One game's own words. A built-in game exports its narrator from `#narration/<its folder>`. */
export interface Narrator {
  /** One of the game's events as a sentence, or null for one that is only bookkeeping. */
  tell(event: Told, cast: Cast): string | null;
  /** What a match's options mean to someone who may join it, a phrase for each term. */
  terms(options: AnyMatch['options'], game: GameInfo, cast: Cast): string[];
}
