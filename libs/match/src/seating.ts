// Who has come to a waiting match, and what they brought. None of it needs the game's rules.
import type { Loadout } from './decks.js';
import type { LifeCycleEvent, Occupant, Setup } from './events.js';
import { firstFormatWith, raisedTo } from './formats.js';
import type { Match } from './match.js';
import { type Seat, seatsWhere } from './seat.js';

export const SEATING_EVENTS = ['PlayerJoined', 'SeatGivenBack', 'ComputerSeated'] as const;
/** An event that changes who sits where. */
export type SeatingEvent = Extract<LifeCycleEvent, { type: (typeof SEATING_EVENTS)[number] }>;

export function isSeatingEvent(event: LifeCycleEvent): event is SeatingEvent {
  return SEATING_EVENTS.some((type) => type === event.type);
}

export type Seating = Pick<Match, 'setup' | 'seats'>;

/** The creator's seat. It is also 0 in a match that the server or the operator has seated. */
export function hostOf({ host = 0 }: Pick<Setup, 'host'>): Seat {
  return host;
}

/** The seats of the players who were invited, whether or not they have accepted. */
export function invitedSeats(setup: Setup): Seat[] {
  if (!setup.invitation) return [];
  return seatsWhere(setup.seats, ({ type }, seat) => type === 'player' && seat !== hostOf(setup));
}

/** The seats that play cannot start without: open ones, and those whose guest has yet to accept. */
export function awaitedSeats({ setup, seats }: Seating): Seat[] {
  const invited = invitedSeats(setup);
  const hasJoined = (seat: Seat): boolean => (setup.joined ?? []).some((one) => one.seat === seat);
  return seatsWhere(
    seats,
    ({ type }, seat) => type === 'open' || (invited.includes(seat) && !hasJoined(seat)),
  );
}

/** By seat, the entropy of the player who holds it, if they brought any. */
export function entropiesOf(
  setup: Pick<Setup, 'seats' | 'host' | 'entropy' | 'joined'>,
): (string | undefined)[] {
  return setup.seats.map((_, seat) =>
    seat === hostOf(setup)
      ? setup.entropy
      : setup.joined?.find((one) => one.seat === seat)?.entropy,
  );
}

/** The seating after some events that follow a match's first. */
export function seatingAfter(created: Setup, events: readonly SeatingEvent[]): Seating {
  return events.reduce(afterSeating, { setup: created, seats: created.seats });
}

export function afterSeating(before: Seating, event: SeatingEvent): Seating {
  const setup = raisedTo(before.setup, firstFormatWith(event));
  const { joined = [], gaveBack = [] } = setup;
  const { seat } = event.data;
  const seated = (occupant: Occupant): Match['seats'] => before.seats.with(seat, occupant);
  switch (event.type) {
    case 'PlayerJoined': {
      const { playerId: id, loadout, entropy } = event.data;
      return {
        setup: { ...withLoadout(setup, seat, loadout), joined: [...joined, { seat, entropy }] },
        seats: seated({ type: 'player', id }),
      };
    }
    case 'SeatGivenBack':
      return {
        setup: {
          ...setup,
          joined: joined.filter((one) => one.seat !== seat),
          gaveBack: [...gaveBack, event.data.playerId],
        },
        seats: seated(setup.seats[seat] ?? { type: 'open' }),
      };
    case 'ComputerSeated':
      return {
        setup: { ...withLoadout(setup, seat, event.data.loadout), rated: false },
        seats: seated({ type: 'computer', level: event.data.level }),
      };
  }
}

/** A deck that is not ranked takes its match out of the records. */
function withLoadout(setup: Setup, seat: Seat, loadout: Loadout | undefined): Setup {
  if (!loadout) return setup;
  const loadouts = setup.loadouts?.with(seat, loadout);
  return { ...setup, loadouts, rated: setup.rated && loadout.ranked };
}
