import type { Random } from './random.js';

/** For search, where HMAC would be most of the cost. This is SplitMix32: quick, and no secret. */
export function fastRandom(seed: number): Random {
  let state = seed | 0;
  return {
    word() {
      state = (state + 0x9e3779b9) | 0;
      const mixed = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
      const again = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97);
      return (again ^ (again >>> 15)) >>> 0;
    },
  };
}

/** A number from 0 up to, but not including, 1. */
export function fraction(random: Random): number {
  return random.word() / 2 ** 32;
}
