import { afterCallOff } from './call-off.js';
import type { Fact } from './draft.js';
import {
  type CallOffReason,
  isLifeCycleEvent,
  type LifeCycleEvent,
  type LoggedEvent,
  type Setup,
} from './events.js';
import type { Game } from './game.js';
import type { Match, Playing, Progress } from './match.js';
import type { Rulebook } from './rulebook.js';
import { withSeat } from './seat.js';
import { afterJoining, chanceOf, openingOf, settled } from './setup.js';

/** The match after a log, or after any beginning of one. */
export function fold(rulebook: Rulebook, [first, ...rest]: readonly LoggedEvent[]): Match {
  if (first === undefined) throw new RangeError('A log has at least one event.');
  const created = matchFrom(first);
  const game = rulebook.of(created.setup);
  return rest.reduce((match, event) => evolve(game, match, event), created);
}

/** The match after its first event. */
export function matchFrom(event: LoggedEvent): Match {
  const fact: Fact = event;
  if (!isLifeCycleEvent(fact) || fact.type !== 'MatchCreated') {
    throw new RangeError('A log begins with MatchCreated.');
  }
  const { matchId: id, version, step, at, hash } = event;
  const setup: Setup = fact.data;
  const progress: Progress = { status: 'waiting' };
  return { id, setup, createdAt: at, seats: setup.seats, progress, version, step, at, hash };
}

type Change = Pick<Match, 'seats' | 'progress'> & { readonly setup?: Setup };

/** The match after one more event. */
export function evolve(game: Game, match: Match, event: LoggedEvent): Match {
  const { version, step, at, hash } = event;
  const {
    seats,
    progress,
    setup = match.setup,
  }: Change = isLifeCycleEvent(event)
    ? afterLifeCycleEvent(game, match, event)
    : { seats: match.seats, progress: afterGameEvent(game, match, event) };
  const { id, createdAt, stranded } = match;
  const next = { id, setup, createdAt, seats, progress, version, step, at, hash };
  return stranded ? { ...next, stranded } : next;
}

function afterLifeCycleEvent(game: Game, match: Match, { type, data }: LifeCycleEvent): Change {
  const { seats, progress } = match;
  switch (type) {
    case 'PlayerJoined':
      return {
        seats: withSeat(seats, data.seat, { type: 'player', id: data.playerId }),
        progress,
        setup: afterJoining(match.setup, data),
      };
    case 'MatchStarted': {
      const setup = settled(game, match.setup);
      const board = openingOf(game, setup).board;
      return {
        setup,
        seats,
        progress: { status: 'playing', board, toMove: [], deadline: null, movesMade: [0, 0] },
      };
    }
    case 'TurnChanged':
      return {
        seats,
        progress: { ...playing(match), toMove: data.toMove, deadline: data.deadline },
      };
    case 'MatchEnded':
      return { seats, progress: { status: 'finished', board: playing(match).board, result: data } };
    case 'MatchCancelled':
      if (data.reason === 'called-off' || data.reason === 'game-fault')
        return calledOff(match, data.reason);
      return { seats, progress: { status: 'cancelled' } };
    case 'MatchCreated':
    case 'PlayerResigned':
    case 'TurnTimedOut':
      return match;
  }
}

/** A board stays as it stood. */
function calledOff({ seats, progress, setup }: Match, reason: CallOffReason): Change {
  const board = 'board' in progress && { board: progress.board };
  const fault = reason === 'game-fault' && ({ gameFault: true } as const);
  return {
    seats,
    setup: afterCallOff(setup, reason),
    progress: { status: 'cancelled', calledOff: true, ...fault, ...board },
  };
}

function afterGameEvent(game: Game, match: Match, event: Fact): Playing {
  const progress = playing(match);
  const seat = game.moveIn(event)?.seat;
  const { movesMade } = progress;
  return {
    ...progress,
    board: game.evolve(progress.board, event, chanceOf(match.setup)),
    movesMade: seat === undefined ? movesMade : withSeat(movesMade, seat, movesMade[seat] + 1),
  };
}

function playing({ id, progress }: Match): Playing {
  if (progress.status === 'playing') return progress;
  throw new RangeError(`The log of match ${id} has an event of play while ${progress.status}.`);
}
