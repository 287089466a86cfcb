import type { Fact } from '../draft.js';
import { chanceOf } from '../entropy.js';
import type { LifeCycleEvent, Occupant, Result } from '../events.js';
import type { Pair, Seat } from '../seat.js';
import { openingOf } from '../opening.js';
import { settled } from '../settle.js';
import type { Moment } from './phase.js';

/** The events from the moment when both seats are filled up to the first turn. */
export function startPlay(moment: Moment, seats: Pair<Occupant>): Fact[] {
  const { game, match } = moment;
  const setup = settled(game, match.setup);
  const { board } = openingOf(game, setup);
  const { events, state } = game.start(board, chanceOf(setup), setup.options);
  const started: LifeCycleEvent = { type: 'MatchStarted', data: {} };
  return [started, ...events, turnChanged(seats, game.toMove(state), freshDeadline(moment))];
}

export function freshDeadline({ match, now }: Moment): string {
  return new Date(now + match.setup.turnSeconds * 1000).toISOString();
}

/** Hands out a turn. Only people are on the clock. */
export function turnChanged(
  seats: Pair<Occupant>,
  toMove: readonly Seat[],
  deadline: string | null,
): LifeCycleEvent {
  const timed = peopleAmong(seats, toMove).length > 0;
  return { type: 'TurnChanged', data: { toMove: [...toMove], deadline: timed ? deadline : null } };
}

export function peopleAmong(seats: Pair<Occupant>, among: readonly Seat[]): Seat[] {
  return among.filter((seat) => seats[seat].type === 'player');
}

export function matchEnded(winner: Seat | null, reason: Result['reason']): LifeCycleEvent {
  return { type: 'MatchEnded', data: { winner, reason } };
}
