import type { Match, MatchEvent, Move } from '#client';

/** All that the controller can have shown. How any of it looks is the views' business. */
export interface Screen {
  showEvent(event: MatchEvent, match: Match): void;
  showBoard(match: Match): void;
  showHelp(match: Match): void;
  showRefusal(reason: string): void;
  showNotUnderstood(answer: string, match: Match): void;
  showEnd(match: Match): void;
  showHowToResume(match: Match): void;
  prompt(match: Match): string;
  /** The move that an answer stands for on the board as it was shown, if it stands for any. */
  moveFor(answer: string, match: Match): Move | undefined;
}
