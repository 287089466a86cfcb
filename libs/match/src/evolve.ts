import { banksAt, fullBanks } from './clocks.js';
import type { Fact } from './draft.js';
import {
  type CallOffReason,
  isLifeCycleEvent,
  type LifeCycleEvent,
  type LoggedEvent,
  type Setup,
} from './events.js';
import { firstFormatWith, raisedTo, withRanks } from './formats.js';
import type { Game } from './game.js';
import { isPerson, type Match, type Playing } from './match.js';
import type { Rulebook } from './rulebook.js';
import type { Seat } from './seat.js';
import { afterSeating } from './seating.js';
import { afterCallOff, chanceOf, openingOf, settled } from './setup.js';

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
  const { seats } = setup;
  const progress = { status: 'waiting' } as const;
  const banks = fullBanks(setup, seats.length);
  return { id, setup, createdAt: at, seats, left: [], progress, banks, version, step, at, hash };
}

/** What an event changes. The rest stays, but for the time that has passed. */
type Change = Partial<Pick<Match, 'setup' | 'seats' | 'left' | 'progress' | 'banks'>>;

/** The match after one more event. */
export function evolve(game: Game, match: Match, event: LoggedEvent): Match {
  const { version, step, at, hash } = event;
  const {
    setup = match.setup,
    seats = match.seats,
    left = match.left,
    progress = match.progress,
    banks = match.banks && banksAt(match, Date.parse(at)),
  }: Change = isLifeCycleEvent(event)
    ? afterLifeCycleEvent(game, match, event)
    : { progress: afterGameEvent(game, match, event) };
  const { id, createdAt, stranded } = match;
  const next = { id, setup, createdAt, seats, left, progress, banks, version, step, at, hash };
  return stranded ? { ...next, stranded } : next;
}

function afterLifeCycleEvent(game: Game, match: Match, event: LifeCycleEvent): Change {
  switch (event.type) {
    case 'PlayerJoined':
    case 'SeatGivenBack':
    case 'ComputerSeated':
      return afterSeating(match, event);
    case 'MatchStarted': {
      const setup = settled(game, match.setup);
      const board = openingOf(game, setup).board;
      const movesMade = match.seats.map(() => 0);
      return {
        setup,
        progress: { status: 'playing', board, toMove: [], deadline: null, movesMade },
      };
    }
    case 'TurnChanged': {
      const { toMove, deadline, banks } = event.data;
      return { progress: { ...playing(match), toMove, deadline }, banks };
    }
    case 'PlayerResigned':
      return afterLeaving(match, [event.data.seat]);
    case 'TurnTimedOut':
      return afterLeaving(match, event.data.seats);
    case 'DrawOffered': {
      const progress = playing(match);
      const drawOffers = [...(progress.drawOffers ?? []), event.data.seat].sort((a, b) => a - b);
      const setup = raisedTo(match.setup, firstFormatWith(event));
      return { setup, progress: { ...progress, drawOffers } };
    }
    case 'MatchEnded': {
      const { board } = playing(match);
      return { progress: { status: 'finished', board, result: withRanks(event.data) } };
    }
    case 'MatchCancelled': {
      const { reason } = event.data;
      if (reason === 'called-off' || reason === 'game-fault') return calledOff(match, reason);
      return { progress: { status: 'cancelled' } };
    }
    case 'MatchCreated':
    case 'TimeGivenBack':
      return {};
  }
}

function afterLeaving(match: Match, seats: readonly Seat[]): Change {
  const { drawOffers = [], ...progress } = playing(match);
  const standing = drawOffers.filter((seat) => !seats.includes(seat));
  return {
    left: [...match.left, seats],
    progress: standing.length > 0 ? { ...progress, drawOffers: standing } : progress,
  };
}

/** A board stays as it stood. */
function calledOff({ progress, setup }: Match, reason: CallOffReason): Change {
  const board = 'board' in progress && { board: progress.board };
  const fault = reason === 'game-fault' && ({ gameFault: true } as const);
  return {
    setup: afterCallOff(setup, reason),
    progress: { status: 'cancelled', calledOff: true, ...fault, ...board },
  };
}

function afterGameEvent(game: Game, match: Match, event: Fact): Playing {
  const { status, board: before, toMove, deadline, movesMade, drawOffers } = playing(match);
  const mover = game.moveIn(event)?.seat;
  const next = {
    status,
    board: game.evolve(before, event, chanceOf(match.setup)),
    toMove,
    deadline,
    movesMade: movesMade.map((moves, seat) => (seat === mover ? moves + 1 : moves)),
  };
  if (!drawOffers) return next;
  // To play on is to decline. A computer that plays for a leaver has no say.
  const declines = mover !== undefined && isPerson(match, mover) && !drawOffers.includes(mover);
  return declines ? next : { ...next, drawOffers };
}

function playing({ id, progress }: Match): Playing {
  if (progress.status === 'playing') return progress;
  throw new RangeError(`The log of match ${id} has an event of play while ${progress.status}.`);
}
