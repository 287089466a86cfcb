import type { LifeCycleEvent } from '../events.js';
import { playerIn } from '../match.js';
import { Refusal } from '../refusal.js';
import type { Phase } from './phase.js';
import { startPlay } from './turns.js';

const LONGEST_WAIT_MS = 24 * 60 * 60 * 1000;

const notStarted = (): Refusal =>
  new Refusal(
    'match-not-started',
    'The match starts when its second player joins. Join it, wait, or cancel it.',
  );

/** Seat 0 is the creator's. Seat 1 is open, or kept for an invited player. */
export const waiting: Phase = {
  join(moment, playerId) {
    const [creator, guest] = moment.match.seats;
    if (playerIn(creator) === playerId) {
      return new Refusal('seat-taken', 'You already hold seat 0. Wait for another player to join.');
    }
    if (guest.type !== 'open' && playerIn(guest) !== playerId) {
      return new Refusal(
        'forbidden',
        'The seat is kept for an invited player. Join an open match.',
      );
    }
    const joined: LifeCycleEvent = { type: 'PlayerJoined', data: { seat: 1, playerId } };
    return [joined, ...startPlay(moment, [creator, { type: 'player', id: playerId }])];
  },

  cancel: ({ match }, seat): LifeCycleEvent[] | Refusal =>
    match.seats[seat].type === 'player'
      ? [{ type: 'MatchCancelled', data: { reason: seat === 0 ? 'withdrawn' : 'declined' } }]
      : new Refusal('forbidden', 'Only its creator can cancel an open match.'),

  move: notStarted,
  resign: notStarted,

  runsOutAt: ({ createdAt }) => Date.parse(createdAt) + LONGEST_WAIT_MS,
  runOut: (): LifeCycleEvent[] => [{ type: 'MatchCancelled', data: { reason: 'expired' } }],
};
