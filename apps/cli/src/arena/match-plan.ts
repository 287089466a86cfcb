import type { Loadout, MatchExport, Seat, Situation } from '#match';
import type { GameSource } from '../own-games.js';
import type { BotTerms, Failure } from './turn.js';

/** What all the matches of a run have in common. */
export interface RunTerms extends BotTerms {
  readonly source: GameSource;
  readonly options: object;
  readonly keepLog: boolean;
}

/** One match for a worker to play. Its lists are by seat. */
export interface MatchPlan extends RunTerms {
  readonly seed: string;
  readonly names: readonly string[];
  /** Equal for the seats of a team that one contestant holds. They forfeit together. */
  readonly sides: readonly number[];
  /** In a game to which each player brings a deck. */
  readonly loadouts?: readonly Loadout[];
  /** True if its worker plays no further match. */
  readonly isLast: boolean;
}

/** A failure, with the position that the bot had last been handed. */
export type Forfeit = Failure & Pick<Situation, 'seat' | 'view' | 'legalMoves'>;

/** Events have no place for a forfeit's cause or a bot's notes, so they stand beside them. */
export interface SavedMatch extends MatchExport {
  readonly arena?: {
    readonly names: readonly string[];
    readonly forfeits: readonly Forfeit[];
    readonly stderr?: readonly string[];
  };
}

/** How a match went for one seat. */
export interface SeatResult {
  readonly seat: Seat;
  readonly rank: number;
  readonly won: boolean;
  readonly score: number | undefined;
  readonly moves: number;
  readonly thinkingMs: number;
}

export interface ArenaResult {
  readonly seats: readonly SeatResult[];
  readonly forfeits: readonly Pick<Forfeit, 'seat' | 'reason'>[];
  /** Equal for two matches in which the same things happened. */
  readonly fingerprint: string;
  readonly file: SavedMatch | null;
}
