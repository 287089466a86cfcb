import type { Refusal } from '#refusal';
import type { Fact } from '../draft.js';
import type { CallOffReason, Joiner, LifeCycleEvent, ComputerSeating } from '../events.js';
import type { Game, Move } from '../game.js';
import type { Match } from '../match.js';
import type { Seat } from '../seat.js';

/** What a command is decided against. */
export interface Moment {
  readonly game: Game;
  readonly match: Match;
  /** The time that the command's events will carry, in milliseconds. */
  readonly now: number;
}

/** The events that a command gives, or why it gives none. */
export type Decision = readonly Fact[] | Refusal;

/** State pattern: each phase of a match says what every command does while the match is in it. */
export interface Phase {
  join(moment: Moment, joiner: Joiner): Decision;
  seatComputer(moment: Moment, computer: ComputerSeating): Decision;
  cancel(moment: Moment, seat: Seat): Decision;
  move(moment: Moment, seat: Seat, move: Move): Decision;
  resign(moment: Moment, seat: Seat): Decision;
  offerDraw(moment: Moment, seat: Seat): Decision;
  giveTimeBack(moment: Moment, milliseconds: number): Decision;
  callOff(reason: CallOffReason): Decision;
  /** When the clock ends this phase, or null if it never does. */
  runsOutAt(match: Match): number | null;
  /** What happens then. */
  runOut(moment: Moment): Decision;
}

/** The server may end any match that is not over, with no result. That takes no rules. */
export function callOff(reason: CallOffReason): LifeCycleEvent[] {
  return [{ type: 'MatchCancelled', data: { reason } }];
}
