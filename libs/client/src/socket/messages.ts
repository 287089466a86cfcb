// What travels on `/v1/socket`. OpenAPI cannot describe a socket, so the envelopes are written here.
import type { AnyEvent, AnyMatch, ProblemDocument } from '../shapes.js';

export interface MoveOrder {
  readonly matchId: string;
  readonly move: object;
  readonly ifVersion?: number;
  readonly key: string;
}

/** What a client asks for. It goes out with a `ref`, which comes back in the answer. */
export type ClientMessage =
  | { readonly type: 'watch'; readonly matchId: string; readonly after: number }
  | { readonly type: 'watch'; readonly scope: 'mine' }
  | { readonly type: 'unwatch'; readonly matchId: string }
  | { readonly type: 'ping' }
  | ({ readonly type: 'move' } & MoveOrder);

export type Answer =
  | { readonly type: 'done'; readonly ref: string; readonly version?: number }
  | {
      readonly type: 'problem';
      readonly ref: string | null;
      /** Set when a watch that had begun has ended early for this match. */
      readonly matchId?: string;
      readonly problem: ProblemDocument;
    };

export interface Step {
  readonly type: 'step';
  readonly matchId: string;
  readonly events: readonly AnyEvent[];
  readonly match: AnyMatch;
}

export type ServerMessage = Answer | Step | { readonly type: 'welcome' };
