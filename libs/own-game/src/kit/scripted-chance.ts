import type { Chance } from '../definition.js';

/** What a test wants `chance` to give. */
export interface Luck {
  /** The answers of `int` in turn. For `pick` and `shuffle`, each is an index among those left. */
  readonly chance?: readonly number[];
}

/** Gives the numbers of a script, and then others that are the same in every run. */
export function scriptedChance(script: readonly number[], movesMade: number): Chance {
  const left = [...script];
  // Park and Miller's generator: a match's own would load Node's crypto with every game.
  const MODULUS = 2 ** 31 - 1;
  let seed = ((movesMade + 1) * 2_654_435_761) % MODULUS;

  const int = (n: number): number => {
    seed = (seed * 48_271) % MODULUS;
    const drawn = left.shift() ?? seed % n;
    if (Number.isInteger(n) && Number.isInteger(drawn) && drawn >= 0 && drawn < n) return drawn;
    throw new RangeError(
      `chance was asked for one of ${n}, counted from 0, and cannot give ${drawn}.`,
    );
  };
  return {
    int,
    pick: <T>(items: readonly T[]) => items[int(items.length)] as T,
    shuffle(items) {
      const rest = [...items];
      return items.flatMap(() => rest.splice(int(rest.length), 1));
    },
  };
}
