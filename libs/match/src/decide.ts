import { sealed } from './chain.js';
import type { Fact } from './draft.js';
import type { CallOffReason, ComputerSeating, Joiner, LoggedEvent } from './events.js';
import { evolve } from './evolve.js';
import type { Game, Move } from './game.js';
import type { Match } from './match.js';
import { over } from './phases/over.js';
import type { Decision, Moment, Phase } from './phases/phase.js';
import { playing } from './phases/playing.js';
import { waiting } from './phases/waiting.js';
import { isRefusal, refusal, type Refusal } from '#refusal';
import type { Seat } from './seat.js';

/** All that can be done to a match once it exists. */
export type Action =
  | ({ readonly type: 'join' } & Joiner)
  | ({ readonly type: 'seat-computer' } & ComputerSeating)
  | { readonly type: 'cancel'; readonly seat: Seat }
  | { readonly type: 'move'; readonly seat: Seat; readonly move: Move }
  | { readonly type: 'resign'; readonly seat: Seat }
  | { readonly type: 'offer-draw'; readonly seat: Seat }
  | { readonly type: 'give-time-back'; readonly milliseconds: number }
  | { readonly type: 'call-off'; readonly reason: CallOffReason }
  | { readonly type: 'run-out' };

/** One command's events, ready to append, and the match after them. */
export interface Step {
  /** The hash of the event before these. It is empty for a match's first step. */
  readonly follows: string;
  readonly events: readonly LoggedEvent[];
  readonly match: Match;
}

/** Decides an action at a time in milliseconds. The same inputs always give the same events. */
export function decide(game: Game, match: Match, action: Action, time: number): Step | Refusal {
  // Servers' clocks differ, but time in a log never goes back.
  const now = Math.max(time, Date.parse(match.at));
  const decision = consult(phaseOf(match), { game, match, now }, action);
  if (isRefusal(decision)) return decision;
  return logFacts(game, match, decision, { step: match.step + 1, at: new Date(now).toISOString() });
}

/** When the clock ends the match unless somebody acts, in milliseconds. */
export function runsOutAt(match: Match): number | null {
  return phaseOf(match).runsOutAt(match);
}

/** Gives each fact its place in the log and its link in the chain. */
export function logFacts(
  game: Game,
  before: Match,
  facts: readonly Fact[],
  { step, at }: Pick<LoggedEvent, 'step' | 'at'>,
): Step {
  let match = before;
  const events = facts.map(({ type, data }) => {
    const unhashed = { matchId: match.id, version: match.version + 1, step, type, at, data };
    const event = sealed(match.setup.seed, match.hash, unhashed);
    match = evolve(game, match, event);
    return event;
  });
  return { follows: before.hash, events, match };
}

function phaseOf({ progress }: Match): Phase {
  switch (progress.status) {
    case 'waiting':
      return waiting;
    case 'playing':
      return playing(progress);
    case 'finished':
    case 'cancelled':
      return over;
  }
}

function consult(phase: Phase, moment: Moment, action: Action): Decision {
  switch (action.type) {
    case 'join':
      return phase.join(moment, action);
    case 'seat-computer':
      return phase.seatComputer(moment, action);
    case 'cancel':
      return phase.cancel(moment, action.seat);
    case 'move':
      return phase.move(moment, action.seat, action.move);
    case 'resign':
      return phase.resign(moment, action.seat);
    case 'offer-draw':
      return phase.offerDraw(moment, action.seat);
    case 'give-time-back':
      return phase.giveTimeBack(moment, action.milliseconds);
    case 'call-off':
      return phase.callOff(action.reason);
    case 'run-out':
      return moment.now >= (phase.runsOutAt(moment.match) ?? Infinity)
        ? phase.runOut(moment)
        : refusal('match-not-over', 'The clock has not run out.');
  }
}
