import type { AnyMatch } from '#client';
import type { Narrator } from '#narration';
import type { GameView } from './game-view.js';

/** All that the console knows of one game. */
export interface Presenter<M extends AnyMatch = AnyMatch> {
  readonly narrator: Narrator;
  /** Null before play has started. */
  viewOf(match: M): GameView | null;
}
