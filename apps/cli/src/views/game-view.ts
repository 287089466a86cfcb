import type { GameInfo, Match, Move } from '#client';

/** How one game looks in the console. Each function only renders, or reads what was rendered. */
export interface GameView {
  board(guide?: Pick<GameInfo, 'effects' | 'beats'>): string[];
  /** What a replay adds to the board. */
  details(): string[];
  /** What the end of the match shows under the last board. */
  summary(): string[];
  /** What can be typed to move, in a few words. */
  readonly choices: string;
  readonly rules: string;
  moveFor(answer: string): Move | undefined;
}

/** The part of a match that a view needs, so that a replay can supply it with no server. */
export type Shown<M extends Match = Match> = M extends unknown
  ? Pick<M, 'game' | 'seats' | 'you' | 'state' | 'legalMoves' | 'options'>
  : never;
