// Reads, from an event that nobody has vouched for, the command that must have caused it.
import { z } from 'zod';
import { commitmentTo, hashEvent } from '../chain.js';
import type { Plan } from '../create.js';
import type { Action } from '../decide.js';
import type { Fact } from '../draft.js';
import {
  idSchema,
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

/** Keys and values together. Two decks of 25 different cards have under 1,000. */
const MOST_SETUP_VALUES = 2500;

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
  const { path, detail } = checked.faults[0] ?? { path: [], detail: 'is not valid' };
  throw new Departure(`${[...place, ...path].join('.').slice(0, 80) || 'The event'} ${detail}.`);
}

/** The event that stands in a version's place, if it has the form of one. */
export function recordedAt({ events }: MatchExport<unknown>, version: number): Recorded {
  if (version > events.length) throw new Departure('The log ends here, before the match is over.');
  const event = valid(envelopeSchema, events[version - 1]);
  if (event.version === version) return event;
  throw new Departure(
    `Version ${event.version} stands in its place: an event is missing, repeated or moved.`,
  );
}

/** The first event's data, as far as it can be checked without the game's rules. */
export function setupIn(file: MatchExport<unknown>, { type, at, data, hash }: Recorded): Setup {
  if (type !== 'MatchCreated') throw new Departure('A log begins with MatchCreated.');
  if (!fitsARequest([file.matchId, data]))
    throw new Departure('It holds more than any request could have sent.');
  const setup = valid(setupSchema, data, ['data']);
  if (setup.seedCommitment !== commitmentTo(file.seed)) {
    throw new Departure("The export's seed is not the one that the server committed to.");
  }
  if (setup.formatVersion !== file.formatVersion)
    throw new Departure("Its format is not the export's.");
  // This hash needs no rules, so it tells a changed `game` or `rulesVersion` from a later release's.
  if (
    hash !==
    hashEvent(file.seed, '', { matchId: file.matchId, version: 1, step: 1, type, at, data })
  ) {
    throw new Departure(
      'Its hash does not fit: the event, its hash or the matchId has been changed.',
    );
  }
  return setup;
}

/** Bounds the work on a forged first event, and keeps out what canonical JSON cannot express. */
function fitsARequest(data: object): boolean {
  const values: unknown[] = [data];
  for (const value of values) {
    if (typeof value === 'string' && !value.isWellFormed()) return false;
    if (typeof value === 'number' && !Number.isFinite(value)) return false;
    if (typeof value !== 'object' || value === null) continue;
    const entries: [string, unknown][] = Object.entries(value);
    if (values.length + entries.length * 2 > MOST_SETUP_VALUES) return false;
    values.push(...entries.flat());
  }
  return true;
}

/** What the creator must have asked for. */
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
  if (!(rated || waits ? /^[\da-f]{64}$/ : /^.{1,1000}$/su).test(file.seed)) {
    throw new Departure(
      'A seed that nobody chose is 32 bytes in hex, and a chosen one is 1 to 1,000 characters.',
    );
  }
  return {
    ...setup,
    id: valid(idSchema, file.matchId, ['matchId']),
    seed: file.seed,
    options,
    // The log does not say who chose the seed, and only a match that starts at once can have been given one.
    seedChosen: !rated && !waits,
  };
}

/** The command that a step's first event records. */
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
