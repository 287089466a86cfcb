import { callOff } from '../call-off.js';
import {
  BRINGING_FORMAT,
  type Joiner,
  type Joining,
  type LifeCycleEvent,
  type Setup,
} from '../events.js';
import { playerIn } from '../match.js';
import { invalidField, refusal, type Refusal } from '../refusal.js';
import { afterJoining } from '../settle.js';
import type { Phase } from './phase.js';
import { startPlay } from './turns.js';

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
