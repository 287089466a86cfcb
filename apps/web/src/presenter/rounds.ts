import type { Pacing } from './presenter.js';

/** For a game of rounds: stops at the end of one, before the next starts. */
export const betweenRounds: Pacing['resultIn'] = (events, next) =>
  next.type === 'RoundStarted' ? events.findLast(({ type }) => type === 'RoundEnded') : undefined;
