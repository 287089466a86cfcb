// The part of a log in which its players came together. It needs no game's rules.
import {
  type Fact,
  hostOf,
  isLifeCycleEvent,
  isSeatingEvent,
  type Seat,
  type SeatingEvent,
  type Setup,
} from '#match';

export interface Gathering {
  /** The first event's data. */
  readonly setup: Setup;
  /** The events that changed who sits where. They are those from version 2 on. */
  readonly changes: readonly SeatingEvent[];
}

export function seatingEventsIn(log: readonly Fact[]): SeatingEvent[] {
  return log
    .filter(isLifeCycleEvent)
    .filter((event): event is Fact & SeatingEvent => isSeatingEvent(event));
}

/** A player's coming to a seat, by creating the match or by joining it. */
export interface Arrival {
  readonly seat: Seat;
  readonly entropy: string | undefined;
  readonly version: number;
  /** False if they gave the seat back, which took their entropy out of the deal. */
  readonly holds: boolean;
}

export function arrivalsIn({ setup, changes }: Gathering): Arrival[] {
  const joins = changes.flatMap((change, index) => {
    if (change.type !== 'PlayerJoined') return [];
    const { seat, entropy } = change.data;
    const holds = !changes.slice(index + 1).some(({ data }) => data.seat === seat);
    return { seat, entropy, version: index + 2, holds };
  });
  return [{ seat: hostOf(setup), entropy: setup.entropy, version: 1, holds: true }, ...joins];
}

/**
 * What could still change the deal once a player had sent their entropy.
 * - `last`: nothing. It filled the table, and they knew the hash of all that went before.
 * - `unpinned`: it filled the table, but what went before may have been written afterwards.
 * - `seats-open`: nobody came later, but somebody could have, until computers took the seats.
 * - `followed`: others joined, or gave a seat back.
 * - `given-back`: they gave up their own seat, and so it is not in the deal at all.
 */
export type EntropyOrder = 'last' | 'unpinned' | 'seats-open' | 'followed' | 'given-back';

/** `seen` is the version whose hash the player had before they sent it. */
export function orderOf(
  { version, holds }: Arrival,
  seen: number | undefined,
  { changes }: Gathering,
): EntropyOrder {
  if (!holds) return 'given-back';
  const later = changes.slice(version - 1);
  if (later.some(({ type }) => type !== 'ComputerSeated')) return 'followed';
  if (later.length > 0) return 'seats-open';
  return version === 1 || seen === version - 1 ? 'last' : 'unpinned';
}
