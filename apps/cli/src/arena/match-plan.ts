import type { ComputerTurn, Game, Loadout, MatchExport, Move, Situation } from '#match';
import type { Pair, Seat } from '#two-seats';
import type { GameSource } from '../own-games.js';

/** One match for a worker to play. Everything here is by seat. */
export interface MatchPlan {
  readonly source: GameSource;
  readonly options: object;
  readonly seed: string;
  readonly names: Pair<string>;
  /** In a game to which each player brings a deck. */
  readonly loadouts?: Pair<Loadout>;
  readonly moveSeconds: number;
  readonly keepLog: boolean;
}

/** Why a bot gave no move that could be made. */
export interface Failure {
  readonly kind: 'threw' | 'illegal' | 'slow' | 'crashed' | 'flooded' | 'littered';
  /** Reads on from the bot's name. */
  readonly reason: string;
  readonly stack: string | null;
}

/** Whatever a bot returned, or why it returned nothing, with its thinking time if that is known. */
export type Answer = ({ readonly move: unknown } | { readonly failure: Failure }) & {
  readonly ms?: number;
};

/** What a bot's program leaves after a match: its notes, and any fault that shows only then. */
export interface ExitReport {
  readonly stderr?: string;
  readonly failure?: Failure;
}

/** All that a bot needs of a game. Online, the rules may be the server's alone. */
export type KnownGame = Pick<Game, 'id' | 'model'>;

/** Whoever holds one seat, in one match at a time. */
export interface Contestant {
  /** Called before each match. Throws if the contestant cannot play at all. */
  prepare(): Promise<void>;
  ask(turn: ComputerTurn, seed: string, seconds: number): Promise<Answer>;
  /** Called after each match. One that was called off, or goes on without the bot, has no result. */
  finish?(result: object | null): Promise<ExitReport>;
  /** Ends its thread or process at once. */
  close?(): void;
}

/** A failure, with the position that the bot had last been handed. */
export type Forfeit = Failure &
  Pick<Situation<object, unknown, Move, Seat>, 'seat' | 'view' | 'legalMoves'>;

/** Events have no place for a forfeit's cause or a bot's notes, so they stand beside them. */
export interface SavedMatch extends MatchExport {
  readonly arena?: {
    readonly names: Pair<string>;
    readonly forfeits: readonly Forfeit[];
    readonly stderr?: Pair<string>;
  };
}

export interface ArenaResult {
  readonly winner: Seat | null;
  readonly forfeits: readonly Pick<Forfeit, 'seat' | 'reason'>[];
  /** Equal for two matches in which the same things happened. */
  readonly fingerprint: string;
  readonly moves: Pair<number>;
  readonly thinkingMs: Pair<number>;
  readonly file: SavedMatch | null;
}

/** Matches count from 1. Each deal is played twice, with the seats swapped, so that luck cancels out. */
export function legOf(match: number): { deal: number; swapped: boolean } {
  return { deal: Math.ceil(match / 2), swapped: match % 2 === 0 };
}
