import { callOff } from '../call-off.js';
import { chanceOf } from '../entropy.js';
import type { LifeCycleEvent } from '../events.js';
import { type Playing, seatOf } from '../match.js';
import { isRefusal, refusal, type Refusal } from '../refusal.js';
import { otherSeat, SEATS } from '../seat.js';
import type { Phase } from './phase.js';
import { freshDeadline, matchEnded, peopleAmong, turnChanged } from './turns.js';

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
