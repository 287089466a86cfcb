// Reads, from an event that nobody has vouched for, the command that must have caused it.
import { z } from 'zod';
import { canonicalJson, commitmentTo } from '../chain.js';
import type { Plan } from '../create.js';
import type { Action } from '../decide.js';
import type { Fact } from '../draft.js';
import {
  isLifeCycleEvent,
  type LifeCycleEvent,
  lifeCycleEventSchema,
  MOST_LABEL_LENGTH,
  type Setup,
  setupSchema,
} from '../events.js';
import type { Game } from '../game.js';
import { playerIn } from '../match.js';
import { check } from '../schemas.js';
import type { MatchExport } from './export.js';

/** The log departs from the rules at the event that is being read. */
export class Departure extends Error {}

const envelopeSchema = z.object({
  version: z.int(),
  type: z.string(),
  at: z.iso.datetime({ precision: 3, error: 'must be a time in UTC, to the millisecond' }),
  data: z.looseObject({}),
  hash: z.string(),
});
export type Recorded = z.infer<typeof envelopeSchema>;

function valid<T>(schema: z.ZodType<T>, json: unknown, place: readonly string[] = []): T {
  const checked = check(schema, json);
  if ('value' in checked) return checked.value;
  const [{ path = [], detail = '' } = {}] = checked.faults;
  throw new Departure(`${[...place, ...path].join('.').slice(0, 80) || 'The event'} ${detail}.`);
}

export function recordedAt({ events }: MatchExport<unknown>, version: number): Recorded {
  if (version > events.length) throw new Departure('The log ends here, before the match is over.');
  const event = valid(envelopeSchema, events[version - 1]);
  if (event.version === version) return event;
  throw new Departure(
    `Version ${event.version} stands in its place: an event is missing, repeated or moved.`,
  );
}

export function setupIn(file: MatchExport<unknown>, { type, data }: Recorded): Setup {
  if (type !== 'MatchCreated') throw new Departure('A log begins with MatchCreated.');
  const setup = valid(setupSchema, data, ['data']);
  if (setup.seedCommitment !== commitmentTo(file.seed)) {
    throw new Departure("The export's seed is not the one that the server committed to.");
  }
  if (setup.formatVersion !== file.formatVersion)
    throw new Departure("Its format is not the export's.");
  return setup;
}

export function planIn(file: MatchExport<unknown>, setup: Setup, game: Game): Plan {
  const { seats, invitation, label, rated } = setup;
  const waits = invitation || seats[1].type === 'open';
  const [host, guest] = seats.map(playerIn);
  if (
    seats[0].type === 'open' ||
    (waits && host === null) ||
    (invitation && guest === null) ||
    (host !== null && host === guest)
  ) {
    throw new Departure('No request could have seated a match in this way.');
  }
  if (Array.from(label ?? '').length > MOST_LABEL_LENGTH)
    throw new Departure('The label is too long.');
  const options = valid(game.schemas.options, setup.options, ['data', 'options']);
  try {
    canonicalJson([file.seed, label, seats, options]);
  } catch {
    throw new Departure('Its text holds half a surrogate pair, and so cannot have been hashed.');
  }
  return {
    ...setup,
    id: valid(z.uuid(), file.matchId, ['matchId']),
    seed: file.seed,
    options,
    // The log does not say who chose the seed, and only a match that starts at once can have been given one.
    seedChosen: !rated && !waits,
  };
}

export function actionIn(event: Fact, game: Game): Action {
  if (isLifeCycleEvent(event)) {
    valid(lifeCycleEventSchema, event);
    return lifeCycleAction(event);
  }
  valid(game.schemas.event, event);
  const made = game.moveIn(event);
  if (!made) throw notACommand(event);
  return { type: 'move', seat: made.seat, move: valid(game.schemas.move, made.move, ['data']) };
}

function lifeCycleAction(event: LifeCycleEvent): Action {
  switch (event.type) {
    case 'PlayerJoined':
      return { type: 'join', playerId: event.data.playerId };
    case 'PlayerResigned':
      return { type: 'resign', seat: event.data.seat };
    case 'TurnTimedOut':
      return { type: 'run-out' };
    case 'MatchCancelled':
      if (event.data.reason === 'expired') return { type: 'run-out' };
      return { type: 'cancel', seat: event.data.reason === 'withdrawn' ? 0 : 1 };
    case 'MatchCreated':
    case 'MatchStarted':
    case 'TurnChanged':
    case 'MatchEnded':
      throw notACommand(event);
  }
}

const notACommand = ({ type }: Fact): Departure =>
  new Departure(`A move or another command should come next, but this is ${type}.`);
