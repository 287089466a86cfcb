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
  lifeCycleEventSchema,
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
export function bareLog(json: unknown): Gathering | Found | null {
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
  const inPlace = events.map((event, index) => ({
    ...event,
    matchId: file.matchId,
    version: index + 1,
  }));
  const version = firstBrokenLink(file.seed, inPlace);
  if (version !== null)
    return { kind: 'log', version, reason: 'The event or its hash has been changed.' };
  const { length } = events;
  if (!['MatchEnded', 'MatchCancelled'].includes(events.at(-1)?.type ?? '')) {
    const reason = 'The log ends here, before the match is over.';
    return { kind: 'cut-short', version: length + 1, reason };
  }
  if (!isDrawnFairly(setup, file.seed))
    return { kind: 'wrong-deal', version: 1, reason: WRONG_SEAT };
  return gatheringIn(setup, events.slice(1));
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
