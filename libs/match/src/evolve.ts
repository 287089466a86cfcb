import type { Fact } from './draft.js';
import { isLifeCycleEvent, type LifeCycleEvent, type LoggedEvent, type Setup } from './events.js';
import type { Game } from './game.js';
import type { Match, Playing, Progress } from './match.js';
import { withSeat } from './seat.js';
import { startingBoard } from './starting-board.js';

/** Finds the rules that a match was created under. */
export type Rulebook = (setup: Setup) => Game;

/** The match after a log, or after any beginning of one. */
export function fold(rulebook: Rulebook, [first, ...rest]: readonly LoggedEvent[]): Match {
  if (first === undefined) throw new RangeError('A log has at least one event.');
  const created = matchFrom(first);
  const game = rulebook(created.setup);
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

/** The match after one more event. */
export function evolve(game: Game, match: Match, event: LoggedEvent): Match {
  const { version, step, at, hash } = event;
  const { seats, progress } = isLifeCycleEvent(event)
    ? afterLifeCycleEvent(game, match, event)
    : { seats: match.seats, progress: afterGameEvent(game, playing(match), event) };
  const { id, setup, createdAt } = match;
  return { id, setup, createdAt, seats, progress, version, step, at, hash };
}

function afterLifeCycleEvent(
  game: Game,
  match: Match,
  { type, data }: LifeCycleEvent,
): Pick<Match, 'seats' | 'progress'> {
  const { seats, setup, progress } = match;
  switch (type) {
    case 'PlayerJoined':
      return { seats: withSeat(seats, data.seat, { type: 'player', id: data.playerId }), progress };
    case 'MatchStarted': {
      const board = startingBoard(game, setup);
      return {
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
      return { seats, progress: { status: 'cancelled' } };
    case 'MatchCreated':
    case 'PlayerResigned':
    case 'TurnTimedOut':
      return match;
  }
}

function afterGameEvent(game: Game, progress: Playing, event: Fact): Playing {
  const seat = game.moveIn(event)?.seat;
  const { movesMade } = progress;
  return {
    ...progress,
    board: game.evolve(progress.board, event),
    movesMade: seat === undefined ? movesMade : withSeat(movesMade, seat, movesMade[seat] + 1),
  };
}

function playing({ id, progress }: Match): Playing {
  if (progress.status === 'playing') return progress;
  throw new RangeError(`The log of match ${id} has an event of play while ${progress.status}.`);
}
