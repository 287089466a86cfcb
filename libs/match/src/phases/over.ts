import { seatOf } from '../match.js';
import { refusal, type Refusal } from '../refusal.js';
import type { Phase } from './phase.js';

const matchOver = (): Refusal => refusal('match-over', 'The match is over. Create a new one.');

/** Finished or cancelled: nothing more can happen. */
export const over: Phase = {
  join: ({ match }, { playerId }) =>
    match.progress.status === 'finished' && seatOf(match, playerId) === null
      ? refusal('seat-taken', 'Both seats were taken. Join another match.')
      : matchOver(),
  cancel: matchOver,
  move: matchOver,
  resign: matchOver,
  callOff: matchOver,
  runsOutAt: () => null,
  runOut: matchOver,
};
