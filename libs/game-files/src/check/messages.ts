import {
  type CheckPlan,
  type CheckTotals,
  type Made,
  METHODS,
  type Mistake,
  type Sample,
  SCHEMAS,
} from '#own-game';
import type { LoadedGame } from '../load-game.js';

/**
 * What has been built for browsers already, so that the thread starts no esbuild. Nobody waits for
 * the process that an ended thread leaves, so a program that checks again and again would collect them.
 */
export type Built = Pick<LoadedGame, 'sharedRules'>;

/** What the thread that plays a game is given. */
export interface Job {
  readonly source: string;
  readonly plan: CheckPlan;
  readonly built: Built | undefined;
  /** Shared memory, because a stuck thread cannot post. */
  readonly pulse: Int32Array;
}

/** Where a pulse has the calls begun, the index in `MEMBERS` of the last, and 1 until it returns. */
export const PULSE = { calls: 0, member: 1, inACall: 2 } as const;

/** Where a game's code can be running. */
export const MEMBERS: readonly string[] = ['the module', ...SCHEMAS, ...METHODS];

/** A mistake, as plain data. */
export interface MistakeAccount {
  readonly kind: Mistake['kind'];
  readonly member: string;
  /** What is wrong with the member, and how to mend it. */
  readonly account: readonly string[];
  /** `FILE:LINE`, if a stack tells it. */
  readonly place?: string;
}

/** A mistake, and the way to it. There are no seats and no seed before the first match. */
export interface Counterexample extends MistakeAccount {
  readonly seats: number | null;
  readonly seed: string | null;
  readonly moves: readonly Made[];
}

/** What that thread tells, as it goes: if it then hangs or dies, the way there is known. */
export type Message =
  | { readonly type: 'loaded'; readonly name: string; readonly places: Record<string, string> }
  | { readonly type: 'unloadable'; readonly lines: readonly string[] }
  | { readonly type: 'seated'; readonly seats: number }
  | { readonly type: 'match'; readonly seed: string }
  | { readonly type: 'moves'; readonly keep: number; readonly add: readonly Made[] }
  | { readonly type: 'found' | 'survived'; readonly found: MistakeAccount }
  | { readonly type: 'sampled'; readonly sample: Sample }
  | { readonly type: 'passed'; readonly tally: CheckTotals };
