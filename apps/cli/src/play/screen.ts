import type { AnyMatch, AnyEvent, AnyMove, Schemas } from '#client';
import type { Audit } from '../proof/auditor.js';

/** All that the controller can have shown. How any of it looks is the views' business. */
export interface Screen {
  /** The terms of a seat that the player may take. */
  showOffer(match: AnyMatch): void;
  showNotJoined(): void;
  showEvent(event: AnyEvent, match: AnyMatch): void;
  showBoard(match: AnyMatch): void;
  /** The board with nothing cut short, however tall that is. */
  showWholeBoard(match: AnyMatch): void;
  showHelp(match: AnyMatch): void;
  showRefusal(reason: string): void;
  showNotUnderstood(answer: string, match: AnyMatch): void;
  /** With what the match did to ratings, if it is rated, and a player's check of it. */
  showEnd(match: AnyMatch, ratings?: Schemas['MatchRatings'], audit?: Audit): void;
  showHowToResume(match: AnyMatch): void;
  prompt(match: AnyMatch): string;
  offerPrompt(match: AnyMatch): string;
  /** The move that an answer stands for on the board as it was shown, if it stands for any. */
  moveFor(answer: string, match: AnyMatch): AnyMove | undefined;
}
