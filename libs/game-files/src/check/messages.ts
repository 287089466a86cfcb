import { type Made, METHODS, type Mistake, type Plan, type Tally } from '#own-game';

/** What the thread that plays a game is given. */
export interface Job {
  readonly source: string;
  readonly plan: Plan;
  /** How many calls it has begun, and the index in `MEMBERS` of the last. A stuck thread cannot post. */
  readonly pulse: Int32Array;
}

/** Where a game's code can be running. */
export const MEMBERS: readonly string[] = ['the module', 'options', ...METHODS];

/** A mistake, as plain data. */
export interface Found {
  readonly kind: Mistake['kind'];
  readonly member: string;
  /** What is wrong with the member, and how to mend it. */
  readonly account: readonly string[];
  /** `FILE:LINE`, if a stack tells it. */
  readonly place?: string;
}

/** What that thread tells, as it goes: if it then hangs or dies, the way there is known. */
export type Message =
  | { readonly type: 'loaded'; readonly name: string; readonly places: Record<string, string> }
  | { readonly type: 'unloadable'; readonly lines: readonly string[] }
  | { readonly type: 'match'; readonly seed: string }
  | { readonly type: 'moves'; readonly keep: number; readonly add: readonly Made[] }
  | { readonly type: 'found' | 'survived'; readonly found: Found }
  | { readonly type: 'passed'; readonly tally: Tally };
