import { invalidField, type Refusal, refusal } from '#refusal';
import { freshDeadline, turnChanged } from '../clocks.js';
import type { Fact } from '../draft.js';
import type { Joiner, Joining, LifeCycleEvent, Setup } from '../events.js';
import { BRINGING_FORMAT } from '../formats.js';
import { openSeats, playerIn, seatOf } from '../match.js';
import type { Seat } from '../seat.js';
import { afterSeating, awaitedSeats, hostOf, invitedSeats, type SeatingEvent } from '../seating.js';
import { chanceOf, openingOf, settled } from '../setup.js';
import { callOff, type Moment, type Phase } from './phase.js';

const LONGEST_WAIT_MS = 24 * 60 * 60 * 1000;
/** Every read of a match takes in its joins, so coming and going cannot be endless. */
const MOST_GIVEN_BACK = { byOne: 5, inAll: 100 };

const isWornOut = ({ gaveBack = [] }: Setup): boolean => gaveBack.length >= MOST_GIVEN_BACK.inAll;

const notStarted = (): Refusal =>
  refusal(
    'match-not-started',
    'The match starts when every seat is taken. Join it, wait, or cancel it.',
  );

/** Some seats are open, or kept for invited players who have yet to accept. */
export const waiting: Phase = {
  join(moment, joiner) {
    const { match } = moment;
    const held = seatOf(match, joiner.playerId);
    if (held !== null && !awaitedSeats(match).includes(held))
      return refusal('seat-taken', `You already hold seat ${held}. Wait for the others to join.`);
    const seat = held ?? openSeats(match)[0];
    if (seat === undefined) {
      return openSeats(match.setup).length > 0
        ? refusal('seat-taken', 'Every open seat is taken. Join another match.')
        : refusal('forbidden', 'The seat is kept for an invited player. Join an open match.');
    }
    const visits = match.setup.gaveBack?.filter((id) => id === joiner.playerId).length ?? 0;
    if (visits >= MOST_GIVEN_BACK.byOne || isWornOut(match.setup))
      return refusal(
        'seat-taken',
        'A seat here has been given back too often. Join another match.',
      );
    const data = joiningOf(seat, joiner, match.setup);
    if (match.setup.loadouts && !data.loadout) return invalidField('deck', 'is required');
    return filling(moment, { type: 'PlayerJoined', data });
  },

  seatComputer(moment, { seat = openSeats(moment.match).at(-1), level, loadout }) {
    const { match } = moment;
    if (seat === undefined || match.seats[seat]?.type !== 'open')
      return refusal('seat-taken', 'Only an open seat can go to a computer. Read the match again.');
    if (match.setup.loadouts && !loadout) return invalidField('deck', 'is required');
    const data = { seat, level, ...(loadout && { loadout }) };
    return filling(moment, { type: 'ComputerSeated', data });
  },

  cancel({ match: { seats, setup } }, seat): LifeCycleEvent[] | Refusal {
    const playerId = playerIn(seats[seat]);
    if (playerId === null) return refusal('forbidden', 'Only a player at a match can cancel it.');
    if (seat === hostOf(setup)) return [{ type: 'MatchCancelled', data: { reason: 'withdrawn' } }];
    const invited = invitedSeats(setup);
    if (!invited.includes(seat)) return [{ type: 'SeatGivenBack', data: { seat, playerId } }];
    const who = invited.length > 1 && { seat };
    return [{ type: 'MatchCancelled', data: { reason: 'declined', ...who } }];
  },

  move: notStarted,
  resign: notStarted,
  offerDraw: notStarted,
  giveTimeBack: notStarted,
  callOff: (reason) => (reason === 'game-fault' ? notStarted() : callOff(reason)),

  runsOutAt: ({ createdAt, setup }) =>
    Date.parse(createdAt) + (isWornOut(setup) ? 0 : LONGEST_WAIT_MS),
  runOut: (): LifeCycleEvent[] => [{ type: 'MatchCancelled', data: { reason: 'expired' } }],
};

/** A joiner who brings no deck plays the one that the invitation holds for them, as in a rematch. */
function joiningOf(seat: Seat, joiner: Joiner, { formatVersion, loadouts }: Setup): Joining {
  const { playerId, entropy } = joiner;
  const loadout = loadouts && (joiner.loadout ?? loadouts[seat]);
  const raisesFormat = entropy !== undefined && formatVersion < BRINGING_FORMAT;
  return {
    seat,
    playerId,
    ...(raisesFormat && { formatVersion: BRINGING_FORMAT }),
    ...(loadout && { loadout }),
    ...(entropy !== undefined && { entropy }),
  };
}

/** An event that fills a seat, and the start if that was the last. */
function filling(moment: Moment, event: SeatingEvent): Fact[] {
  const match = { ...moment.match, ...afterSeating(moment.match, event) };
  return [event, ...startIfFull({ ...moment, match })];
}

/** The events up to the first turn, or none while a seat is awaited. */
export function startIfFull({ game, match, now }: Moment): Fact[] {
  if (awaitedSeats(match).length > 0) return [];
  const setup = settled(game, match.setup);
  const { board } = openingOf(game, setup);
  const { events, state } = game.start(board, chanceOf(setup), setup.options);
  const started: LifeCycleEvent = { type: 'MatchStarted', data: {} };
  const deadline = freshDeadline(setup, now);
  const turn = { toMove: game.toMove(state), banks: match.banks, deadline };
  return [started, ...events, turnChanged(match, now, turn)];
}
