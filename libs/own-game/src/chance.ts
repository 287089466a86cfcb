import { below, type Chance as MatchChance, type Random, shuffled } from '#match';
import type { Chance } from './definition.js';
import type { ExampleChance } from './position.js';

/** What a game's `chance` draws. This is part of the stored format, as `below` and `shuffled` are. */
export function chanceOver(random: Random): Chance {
  const int = (n: number): number => {
    if (Number.isInteger(n) && n >= 1 && n <= 2 ** 32) return below(random, n);
    throw new RangeError(`chance.int takes a whole number from 1 to 2 ** 32, but got ${n}.`);
  };
  return {
    int,
    pick<T>(items: readonly T[]): T {
      if (items.length === 0) throw new RangeError('chance.pick has nothing to pick from.');
      return items[int(items.length)] as T;
    },
    shuffle: (items) => shuffled(random, items),
  };
}

/** Examples have a label of their own, so they tell nothing of any other draw. */
export function exampleChance(chance: MatchChance): ExampleChance {
  return ({ movesMade }, seat) => chanceOver(chance(`examples/${seat}/${movesMade}`));
}
