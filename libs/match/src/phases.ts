import { callOff } from './call-off.js';
import type { Fact } from './draft.js';
import {
  BRINGING_FORMAT,
  type CallOffReason,
  type Joiner,
  type Joining,
  type LifeCycleEvent,
  type Occupant,
  type Result,
  type Setup,
} from './events.js';
import type { Game, Move } from './game.js';
import { type Match, playerIn, type Playing, seatOf } from './match.js';
import { invalidField, isRefusal, type Refusal, refusal } from '#refusal';
import { otherSeat, type Pair, type Seat, SEATS } from './seat.js';
import { afterJoining, chanceOf, openingOf, settled } from './setup.js';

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
  cancel(moment: Moment, seat: Seat): Decision;
  move(moment: Moment, seat: Seat, move: Move): Decision;
  resign(moment: Moment, seat: Seat): Decision;
  callOff(reason: CallOffReason): Decision;
  /** When the clock ends this phase, or null if it never does. */
  runsOutAt(match: Match): number | null;
  /** What happens then. */
  runOut(moment: Moment): Decision;
}

const LONGEST_WAIT_MS = 24 * 60 * 60 * 1000;

const notStarted = (): Refusal =>
  refusal(
    'match-not-started',
    'The match starts when its second player joins. Join it, wait, or cancel it.',
  );

/** Seat 0 is the creator's. Seat 1 is open, or kept for an invited player. */
export const waiting: Phase = {
  join(moment, joiner) {
    const { match } = moment;
    const { playerId } = joiner;
    const [creator, guest] = match.seats;
    if (playerIn(creator) === playerId) {
      return refusal('seat-taken', 'You already hold seat 0. Wait for another player to join.');
    }
    if (guest.type !== 'open' && playerIn(guest) !== playerId) {
      return refusal('forbidden', 'The seat is kept for an invited player. Join an open match.');
    }
    const data = joiningOf(joiner, match.setup);
    if (match.setup.loadouts && !data.loadout) return invalidField('deck', 'is required');
    const joined: LifeCycleEvent = { type: 'PlayerJoined', data };
    const filled = { ...moment, match: { ...match, setup: afterJoining(match.setup, data) } };
    return [joined, ...startPlay(filled, [creator, { type: 'player', id: playerId }])];
  },

  cancel: ({ match }, seat): LifeCycleEvent[] | Refusal =>
    match.seats[seat].type === 'player'
      ? [{ type: 'MatchCancelled', data: { reason: seat === 0 ? 'withdrawn' : 'declined' } }]
      : refusal('forbidden', 'Only its creator can cancel an open match.'),

  move: notStarted,
  resign: notStarted,
  callOff: (reason) => (reason === 'game-fault' ? notStarted() : callOff(reason)),

  runsOutAt: ({ createdAt }) => Date.parse(createdAt) + LONGEST_WAIT_MS,
  runOut: (): LifeCycleEvent[] => [{ type: 'MatchCancelled', data: { reason: 'expired' } }],
};

/** A joiner who brings no deck plays the one that the invitation holds for them, as in a rematch. */
function joiningOf(joiner: Joiner, { formatVersion, loadouts }: Setup): Joining {
  const { playerId, entropy } = joiner;
  const loadout = loadouts && (joiner.loadout ?? loadouts[1]);
  const raisesFormat = entropy !== undefined && formatVersion < BRINGING_FORMAT;
  return {
    seat: 1,
    playerId,
    ...(raisesFormat && { formatVersion: BRINGING_FORMAT }),
    ...(loadout && { loadout }),
    ...(entropy !== undefined && { entropy }),
  };
}

/** The game decides what a move does; this phase adds turns, the clock and the ending. */
export function playing({ board, toMove, deadline }: Playing): Phase {
  return {
    join: ({ match }, { playerId }) =>
      refusal(
        'seat-taken',
        seatOf(match, playerId) === null
          ? 'Both seats are taken. Join another match.'
          : 'You are seated already. Read the match, and play.',
      ),
    cancel: () =>
      refusal('seat-taken', 'Both seats are taken and play has begun. Resign to leave.'),

    move(moment, seat, move) {
      const { game, match } = moment;
      const round = game.round?.(board);
      const meant = 'round' in move ? move.round : undefined;
      if (round !== undefined && typeof meant === 'number' && meant !== round) {
        return refusal(
          'stale-move',
          `That move is for round ${meant}, but this is round ${round}. Read the match again.`,
        );
      }
      if (!toMove.includes(seat)) {
        return refusal('not-your-turn', 'It is not your turn. Wait until you are in toMove.');
      }

      const outcome = game.decide(board, seat, move, chanceOf(match.setup));
      if (isRefusal(outcome)) return outcome;
      const result = game.result(outcome.state);
      if (result) return [...outcome.events, matchEnded(result.winner, 'played')];

      // Where both seats move at once, the first to finish leaves the other's clock running.
      const next = game.toMove(outcome.state);
      const finishedFirst = toMove.includes(otherSeat(seat)) && !next.includes(seat);
      const stillShared = game.sharesClock?.(board) === true && game.sharesClock(outcome.state);
      const nextDeadline = finishedFirst || stillShared ? deadline : freshDeadline(moment);
      return [...outcome.events, turnChanged(match.seats, next, nextDeadline)];
    },

    resign: ({ match }, seat): LifeCycleEvent[] | Refusal =>
      match.seats[seat].type === 'computer'
        ? refusal('forbidden', 'A computer plays to the end.')
        : [{ type: 'PlayerResigned', data: { seat } }, matchEnded(otherSeat(seat), 'resigned')],

    callOff,

    runsOutAt: () => (deadline === null ? null : Date.parse(deadline)),

    runOut({ match }): LifeCycleEvent[] {
      const seats = peopleAmong(match.seats, toMove);
      const winner = SEATS.find((seat) => !seats.includes(seat)) ?? null;
      return [{ type: 'TurnTimedOut', data: { seats } }, matchEnded(winner, 'timeout')];
    },
  };
}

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

/** The events from the moment when both seats are filled up to the first turn. */
export function startPlay(moment: Moment, seats: Pair<Occupant>): Fact[] {
  const { game, match } = moment;
  const setup = settled(game, match.setup);
  const { board } = openingOf(game, setup);
  const { events, state } = game.start(board, chanceOf(setup), setup.options);
  const started: LifeCycleEvent = { type: 'MatchStarted', data: {} };
  return [started, ...events, turnChanged(seats, game.toMove(state), freshDeadline(moment))];
}

function freshDeadline({ match, now }: Moment): string {
  return new Date(now + match.setup.turnSeconds * 1000).toISOString();
}

/** Hands out a turn. Only people are on the clock. */
function turnChanged(
  seats: Pair<Occupant>,
  toMove: readonly Seat[],
  deadline: string | null,
): LifeCycleEvent {
  const timed = peopleAmong(seats, toMove).length > 0;
  return { type: 'TurnChanged', data: { toMove: [...toMove], deadline: timed ? deadline : null } };
}

function peopleAmong(seats: Pair<Occupant>, among: readonly Seat[]): Seat[] {
  return among.filter((seat) => seats[seat].type === 'player');
}

function matchEnded(winner: Seat | null, reason: Result['reason']): LifeCycleEvent {
  return { type: 'MatchEnded', data: { winner, reason } };
}
