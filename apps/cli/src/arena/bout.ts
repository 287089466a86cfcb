import type { MatchExport, Pair, Seat } from '#match';

/** One match for a worker to play. Everything here is by seat. */
export interface Bout {
  readonly game: string;
  readonly options: object;
  readonly seed: string;
  readonly names: Pair<string>;
  readonly keepLog: boolean;
  /** Shared memory: how many moves have been asked for, and the seat that was asked last. */
  readonly pulse: Int32Array;
}

export interface BoutResult {
  readonly winner: Seat | null;
  readonly forfeit: { readonly seat: Seat; readonly reason: string } | null;
  readonly moves: Pair<number>;
  readonly thinkingMs: Pair<number>;
  readonly file: MatchExport | null;
}
