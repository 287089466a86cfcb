import type { SeatRange } from '#ranking';
import { BrokenRule } from '../broken-rule.js';
import type { Seat } from '../definition.js';
import type { Made } from '../position.js';

/** How much of a game to try. */
export interface CheckPlan {
  /** Of the first match. The others' seeds follow from it. */
  readonly seed: string;
  /** The one number of seats to try. Left out, each that the game allows is tried. */
  readonly seats?: number;
  /** At each number of seats. */
  readonly matches: number;
  /** No more is begun after so long, however few matches that makes. The numbers of seats share it. */
  readonly seconds: number;
  readonly options: object;
  /** Plays only the openings, tries no other branches, and goes on after a move that throws. */
  readonly brief?: boolean;
}

/** A first move, and what an opponent, a team-mate and a spectator see of it and of the position after it. */
export interface Sample extends Made {
  readonly sights: readonly {
    readonly viewer: Seat | null;
    readonly isTeamMate: boolean;
    /** Null if they see only that a move was made. */
    readonly move: unknown;
    /** What `describeMove` makes of that, or nothing. */
    readonly words: string;
    readonly view: unknown;
  }[];
}

/** What was played without a mistake. */
export interface CheckTotals {
  readonly matches: number;
  readonly moves: number;
  /** The numbers of seats that were tried. */
  readonly seats: SeatRange;
  /** The matches that were drawn by the limit on moves. */
  readonly overlong: readonly { readonly seats: number; readonly seed: string }[];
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
  /** Hears how many seats the matches from now on have. */
  seated(seats: number): void;
  /** Hears that a match begins. */
  match(seed: string): void;
  /** Hears that the way to what is tried next is the first `keep` moves so far, and then `add`. */
  moves(keep: number, add: readonly Made[]): void;
  survived(mistake: Mistake): void;
  /** Hears what others see of the first move, before any later mistake ends the check. */
  sampled(sample: Sample): void;
  seconds(): number;
}

/** True of a mistake that fails one move on a server, and so need not keep the game from it. */
export const failsOnlyItsMove = (error: unknown): error is Mistake =>
  error instanceof Mistake && (error.kind === 'slow' || !(error.cause instanceof BrokenRule));

export const seedOf = ({ seed }: CheckPlan, index: number): string =>
  index === 0 ? seed : `${seed}-${index + 1}`;
