import type { GameView, Shown } from './game-view.js';
import { gwentView } from './gwent/gwent-view.js';
import { rpslsView } from './rpsls-view.js';

/** The view of a match's game, or null before play has started. */
export function viewOf(match: Shown): GameView | null {
  switch (match.game) {
    case 'gwent':
      return match.state && gwentView(match, match.state);
    case 'rpsls':
      return match.state && rpslsView(match, match.state);
  }
}
