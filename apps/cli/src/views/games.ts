import type { GameView, Shown } from './game-view.js';
import { gwentView } from './gwent/gwent-view.js';

/** The view of a match's game, or null before play has started. */
export function viewOf(match: Shown): GameView | null {
  if (match.state === null) return null;
  return gwentView(match, match.state);
}
