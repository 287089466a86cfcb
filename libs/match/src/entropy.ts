import { hmacHex } from '#sha256';
import { canonicalJson } from './chain.js';
import type { Setup } from './events.js';
import { type Chance, chanceFrom } from './random.js';

type Sources = Pick<Setup, 'seed' | 'entropy' | 'joinerEntropy'>;

/**
 * What all of a match's chance is drawn from: the seed, mixed with any entropy that the players
 * brought. JSON keeps the two texts apart, and tells an empty one from none.
 */
export function chanceKeyOf({ seed, entropy, joinerEntropy }: Sources): string {
  if (entropy === undefined && joinerEntropy === undefined) return seed;
  const both = canonicalJson([entropy ?? null, joinerEntropy ?? null]);
  return hmacHex(seed, `gemfall/entropy/${both}`);
}

/** The chance of one match. */
export function chanceOf(sources: Sources): Chance {
  return chanceFrom(chanceKeyOf(sources));
}
