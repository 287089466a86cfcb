// What the console says about what can be typed, and when.
import type { AnyMatch } from '#client';
import { printable } from '#narration';
import type { GameView } from './presenter.js';
import { clipped } from './text.js';

export function promptOf(match: AnyMatch, view: GameView | null): string {
  if (match.status === 'waiting') return 'Waiting for a player (cancel, quit)> ';
  if (match.you === null) return 'Watching (quit)> ';
  if (match.legalMoves.length === 0) return 'Waiting (resign, help, quit)> ';
  return `Type ${view?.choices ?? ''} (or help)> `;
}

export function commandsOf({ status, you }: AnyMatch): string {
  if (you === null) return 'Type quit to stop watching.';
  return `Type ${status === 'waiting' ? 'cancel to withdraw' : 'resign to give up'}, or quit to leave the match for later.`;
}

export function notUnderstood(answer: string, match: AnyMatch, view: GameView | null): string {
  const choices = match.legalMoves.length > 0 ? view?.choices : undefined;
  return choices
    ? `"${clipped(printable(answer), 20)}" is not a move. Type ${choices}.`
    : `${whyNoMove(match)} ${commandsOf(match)}`;
}

function whyNoMove({ status, you }: AnyMatch): string {
  if (status === 'waiting') return 'The match has not started.';
  return you === null ? 'You are only watching.' : 'It is not your turn.';
}

/** For a board that was cut short. Once the match has ended, nothing more can be typed. */
export const howToSeeAll = ({ result }: Pick<AnyMatch, 'result'>): string =>
  result ? 'gemfall replay shows it all' : 'type board to see it all';

/** The time left to move, if it is short enough to matter. */
export function clockLines({ deadline, legalMoves }: AnyMatch): string[] {
  const left = Math.round((Date.parse(deadline ?? '') - Date.now()) / 1000);
  return legalMoves.length > 0 && left <= 3600 ? [`You have ${Math.max(0, left)} s to move.`] : [];
}
