import type { LifeCycleEvent } from '../events.js';
import { type Playing, seatOf } from '../match.js';
import { chanceFrom } from '../random.js';
import { Refusal } from '../refusal.js';
import { otherSeat, SEATS } from '../seat.js';
import type { Phase } from './phase.js';
import { freshDeadline, matchEnded, peopleAmong, turnChanged } from './turns.js';

/** The game decides what a move does; this phase adds turns, the clock and the ending. */
export function playing({ board, toMove, deadline }: Playing): Phase {
  return {
    join: ({ match }, playerId) =>
      new Refusal(
        'seat-taken',
        seatOf(match, playerId) === null
          ? 'Both seats are taken. Join another match.'
          : 'You are seated already. Read the match, and play.',
      ),
    cancel: () =>
      new Refusal('seat-taken', 'Both seats are taken and play has begun. Resign to leave.'),

    move(moment, seat, move) {
      const { game, match } = moment;
      const round = game.round(board);
      if (move.round !== undefined && move.round !== round) {
        return new Refusal(
          'stale-move',
          `That move is for round ${move.round}, but this is round ${round}. Read the match again.`,
        );
      }
      if (!toMove.includes(seat)) {
        return new Refusal('not-your-turn', 'It is not your turn. Wait until you are in toMove.');
      }

      const outcome = game.decide(board, seat, move, chanceFrom(match.setup.seed));
      if (outcome instanceof Refusal) return outcome;
      const result = game.result(outcome.state);
      if (result) return [...outcome.events, matchEnded(result.winner, 'played')];

      // Where both seats move at once, the first to move leaves the other's clock running.
      const nextDeadline = toMove.includes(otherSeat(seat)) ? deadline : freshDeadline(moment);
      return [
        ...outcome.events,
        turnChanged(match.seats, game.toMove(outcome.state), nextDeadline),
      ];
    },

    resign: ({ match }, seat): LifeCycleEvent[] | Refusal =>
      match.seats[seat].type === 'computer'
        ? new Refusal('forbidden', 'A computer plays to the end.')
        : [{ type: 'PlayerResigned', data: { seat } }, matchEnded(otherSeat(seat), 'resigned')],

    runsOutAt: () => (deadline === null ? null : Date.parse(deadline)),

    runOut({ match }): LifeCycleEvent[] {
      const seats = peopleAmong(match.seats, toMove);
      const winner = SEATS.find((seat) => !seats.includes(seat)) ?? null;
      return [{ type: 'TurnTimedOut', data: { seats } }, matchEnded(winner, 'timeout')];
    },
  };
}
