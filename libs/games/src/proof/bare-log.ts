// What can be checked of a log whose game's rules are not at hand.
import { z } from 'zod';
import {
  afterSeating,
  awaitedSeats,
  commitmentTo,
  type Fact,
  firstBrokenLink,
  fitsARequest,
  isDrawnFairly,
  isLifeCycleEvent,
  lifeCycleEventSchema,
  type LoggedEvent,
  readExport,
  type Seating,
  type SeatingEvent,
  SEATING_EVENTS,
  type Setup,
  setupSchema,
  WRONG_SEAT,
} from '#match';
import type { MatchForgery } from './forgery.js';
import { type Gathering, seatingEventsIn } from './gathering.js';

type Found = MatchForgery & { readonly version: number };

/** A log whose chain is whole, and whose life-cycle events each have their right form. */
export interface BareLog extends Gathering {
  readonly matchId: string;
  readonly events: readonly LoggedEvent[];
}

const eventSchema = z.object({
  matchId: z.string(),
  version: z.int(),
  step: z.int(),
  type: z.string(),
  at: z.string(),
  data: z.looseObject({}).refine(fitsARequest),
  hash: z.string(),
});
const logSchema = z.tuple([eventSchema], eventSchema);

/** Checks the commitment, the chain, the seating, and that there is an end. Null if this is no log. */
export function bareLog(json: unknown): BareLog | Found | null {
  const file = readExport(json);
  if (typeof file === 'string') return null;
  const { data: events } = logSchema.safeParse(file.events);
  if (!events) return null;

  const setup = setupSchema.safeParse(events[0].data).data;
  if (!setup) return null;
  if (setup.seedCommitment !== commitmentTo(file.seed)) {
    const reason = "The export's seed is not the one that the server committed to.";
    return { kind: 'other-seed', version: 1, reason };
  }
  const { matchId, seed } = file;
  const stray = events.findIndex((one, at) => one.matchId !== matchId || one.version !== at + 1);
  if (stray >= 0) {
    const reason = "An event is missing, repeated or moved, or is another match's.";
    return { kind: 'log', version: stray + 1, reason };
  }
  const version = firstBrokenLink(seed, events);
  if (version !== null)
    return { kind: 'log', version, reason: 'The event or its hash has been changed.' };
  const { length } = events;
  const end = events.findIndex(({ type }) => ['MatchEnded', 'MatchCancelled'].includes(type)) + 1;
  if (end === 0) {
    const reason = 'The log ends here, before the match is over.';
    return { kind: 'cut-short', version: length + 1, reason };
  }
  if (end < length)
    return {
      kind: 'log',
      version: end + 1,
      reason: 'The match is over, so nothing should follow.',
    };
  if (!isDrawnFairly(setup, seed)) return { kind: 'wrong-deal', version: 1, reason: WRONG_SEAT };
  const gathering = gatheringIn(setup, events.slice(1));
  if ('kind' in gathering) return gathering;
  const odd = events.find((event) => isLifeCycleEvent(event) && !isWellFormed(event, setup));
  if (!odd) return { ...gathering, matchId, events };
  return { kind: 'log', version: odd.version, reason: 'No match could have this event.' };
}

function isWellFormed(event: Fact, { seats }: Setup): boolean {
  const read = lifeCycleEventSchema.safeParse(event).data;
  if (!read) return false;
  const { type, data } = read;
  const isSeat = (seat: number): boolean => seat < seats.length;
  if (type === 'PlayerResigned') return isSeat(data.seat);
  if (type === 'TurnTimedOut') return data.seats.every(isSeat);
  if (type !== 'MatchEnded') return true;
  return isSeat(data.winner ?? 0) && (data.ranks?.length ?? 2) === seats.length;
}

function gatheringIn(setup: Setup, later: readonly Fact[]): Gathering | Found {
  const changes: SeatingEvent[] = [];
  let seating: Seating = { setup, seats: setup.seats };
  for (const [index, event] of later.entries()) {
    if (!SEATING_EVENTS.some((type) => type === event.type)) continue;
    const read = lifeCycleEventSchema.safeParse(event).data;
    const [change] = seatingEventsIn(read ? [read] : []);
    if (!change || index > changes.length || !canFollow(seating, change))
      return { kind: 'log', version: index + 2, reason: 'No seat could change in this way here.' };
    changes.push(change);
    seating = afterSeating(seating, change);
  }
  return { setup, changes };
}

function canFollow(seating: Seating, { type, data: { seat } }: SeatingEvent): boolean {
  const { seats, loadouts = seats, joined = [] } = seating.setup;
  if (seat >= loadouts.length) return false;
  return type === 'SeatGivenBack'
    ? joined.some((one) => one.seat === seat)
    : awaitedSeats(seating).includes(seat);
}
