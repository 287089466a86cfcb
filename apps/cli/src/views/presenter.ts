import type { AnyMatch, AnyMove, GameInfo } from '#client';
import type { Cast, Narrator } from '#narration';
import type { MoveForm } from '../play/form/move-form.js';

/** What the server says of a game's effects and shapes. */
export type Guide = Pick<GameInfo, 'effects' | 'perks' | 'abilities' | 'beats'>;

/** What the server says of how a game's moves are made. */
export type MoveGuide = Pick<GameInfo, 'listsExamples' | 'moveSchema'>;

/** How one game looks in the console. Each function only renders, or reads what was rendered. */
export interface GameView {
  board(guide?: Guide): string[];
  /** The board in fewer and fewer rows, for a terminal that is too short for all of it. */
  shorterBoards(guide: Guide | undefined, rows: number): string[][];
  /** Boards that are all easy to read, tallest first, for a game whose turns take much telling. */
  legibleBoards?(guide: Guide | undefined): string[][];
  /** The latest round's result, if there is one. */
  lastRound(): string[];
  /** What the effects in sight do. */
  glossary(guide?: Guide): string[];
  /** What a replay adds to the board. */
  details(): string[];
  /** What the end of the match shows under the last board. */
  summary(): string[];
  /** What can be typed to move, in a few words. */
  readonly choices: string;
  readonly rules: string;
  /** True if the board lists the seats with their banks, so that no line under it has to. */
  readonly hasRoster?: true;
  /** `answer` is in lower case, and `typed` as it was typed. A form is a move yet to be filled in. */
  moveFor(answer: string, typed: string): AnyMove | MoveForm | undefined;
  /** The same board with only the moves that fit an answer, if any does. */
  narrowedTo?(answer: string): GameView | null;
  /** A question or a list that an answer opens. It takes this view's place until the next move. */
  openedBy?(answer: string): GameView | null;
}

/** All that the console knows of one game. */
export interface Presenter<M extends AnyMatch = AnyMatch> {
  readonly narrator: Narrator;
  /** Words for one of the match's legal moves, in a game whose moves name things by id. */
  wordsFor?(move: M['legalMoves'][number], match: M): string | undefined;
  /** Null before play has started. */
  viewOf(match: M & Cast, game?: MoveGuide): GameView | null;
}
