import { v4 as uuidFrom } from 'uuid';
import { hmacHex } from '#sha256';

/** A stream of uniform 32-bit words. */
export interface Random {
  word(): number;
}

/** Gives an independent stream for each label, such as `shuffle/1/0`. */
export type Chance = (label: string) => Random;

const WORDS = 2 ** 32;
const DIGITS_IN_WORD = 8;

/**
 * All the chance in a match. What is drawn here is part of the stored format: changing it would
 * make every recorded match fail to verify.
 */
export function chanceFrom(seed: string): Chance {
  return (label) => {
    let block = '';
    let blocksRead = 0;
    let offset = 0;
    return {
      word: () => {
        if (offset === block.length) {
          block = hmacHex(seed, `gemfall/draw/${label}/${blocksRead++}`);
          offset = 0;
        }
        offset += DIGITS_IN_WORD;
        return Number.parseInt(block.slice(offset - DIGITS_IN_WORD, offset), 16);
      },
    };
  };
}

/** A whole number from 0 to `bound - 1`. Words that would favour low numbers are thrown away. */
export function below(random: Random, bound: number): number {
  const limit = WORDS - (WORDS % bound);
  for (;;) {
    const word = random.word();
    if (word < limit) return word % bound;
  }
}

export function pick<T>(random: Random, items: readonly T[]): T {
  const item = items.length > 0 ? items[below(random, items.length)] : undefined;
  if (item === undefined) throw new RangeError('There is nothing to pick from.');
  return item;
}

/** Takes the items out one at a time, each uniformly from those that are left. */
export function shuffled<T>(random: Random, items: readonly T[]): T[] {
  const left = [...items];
  const order: T[] = [];
  while (left.length > 0) order.push(...left.splice(below(random, left.length), 1));
  return order;
}

/** A version 4 UUID made of the next four words. */
export function randomUuid(random: Random): string {
  const bytes = new Uint8Array(16);
  for (let offset = 0; offset < 16; offset += 4) {
    const word = random.word();
    bytes.set([word >>> 24, word >>> 16, word >>> 8, word], offset);
  }
  return uuidFrom({ random: bytes });
}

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
