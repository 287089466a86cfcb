import { type Refusal, refusal } from '#refusal';
import { seatOf } from '../match.js';
import type { Phase } from './phase.js';

const matchOver = (): Refusal => refusal('match-over', 'The match is over. Create a new one.');

/** Finished or cancelled: nothing more can happen. */
export const over: Phase = {
  join: ({ match }, { playerId }) =>
    match.progress.status === 'finished' && seatOf(match, playerId) === null
      ? refusal('seat-taken', 'Every seat was taken. Join another match.')
      : matchOver(),
  seatComputer: matchOver,
  cancel: matchOver,
  move: matchOver,
  resign: matchOver,
  offerDraw: matchOver,
  giveTimeBack: matchOver,
  callOff: matchOver,
  runsOutAt: () => null,
  runOut: matchOver,
};
