import type { Seat } from '../definition.js';
import type { Made } from '../position.js';

/** How much of a game to try. */
export interface CheckPlan {
  /** Of the first match. The others' seeds follow from it. */
  readonly seed: string;
  readonly matches: number;
  /** No more is begun after so long, however few matches that makes. */
  readonly seconds: number;
  readonly options: object;
  /** Plays only the openings, tries no other branches, and goes on after a move that throws. */
  readonly brief?: boolean;
}

/** A first move, and what another seat and a spectator see of it and of the position after it. */
export interface Sample extends Made {
  readonly sights: readonly {
    readonly viewer: Seat | null;
    /** Null if they see only that a move was made. */
    readonly move: unknown;
    readonly view: unknown;
  }[];
}

/** What was played without a mistake. */
export interface CheckTotals {
  readonly matches: number;
  readonly moves: number;
  /** Seeds of matches that were drawn by the limit on moves. */
  readonly overlong: readonly string[];
  /** What may be a leak, or may be the rules: only the author knows. */
  readonly notes: readonly string[];
}

/** What a member threw, or the `BrokenRule` that it broke. */
export class Mistake extends Error {
  constructor(
    readonly member: string,
    cause: unknown,
    readonly kind: 'call' | 'options' | 'endless' | 'slow' = 'call',
  ) {
    super(`There is a mistake in ${member}.`, { cause });
  }
}

/** Whoever runs the check, and has what pure code has not: a clock, and a way to watch a call. */
export interface Monitor {
  /** Makes a call into the game, and throws if that did what it must not. */
  watch<T>(member: string, call: () => T): T;
  /** Makes the calls of one move, and throws a `Mistake` if together they took too long. */
  watchMove<T>(calls: () => T): T;
  /** Hears that a match begins. */
  match(seed: string): void;
  /** Hears that the way to what is tried next is the first `keep` moves so far, and then `add`. */
  moves(keep: number, add: readonly Made[]): void;
  survived(mistake: Mistake): void;
  /** Hears what others see of the first move, before any later mistake ends the check. */
  sampled(sample: Sample): void;
  seconds(): number;
}

export const seedOf = ({ seed }: CheckPlan, index: number): string =>
  index === 0 ? seed : `${seed}-${index + 1}`;
