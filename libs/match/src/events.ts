import { z } from 'zod';
import type { Fact } from './draft.js';
import { factSchema } from './schemas.js';
import { pairSchema, seatSchema } from './seat.js';

/** The version of the log's envelope, chain and life-cycle events that new matches are written in. */
export const FORMAT_VERSION = 1;

export const VISIBILITIES = ['private', 'public'] as const;
export const MOST_TURN_SECONDS = 604_800;
export const MOST_LABEL_LENGTH = 200;

/** As ids are written: in lower case, so that equal ids are equal text. */
export const idSchema = z.uuid().refine((id) => id === id.toLowerCase(), 'must be in lower case');

const occupantSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('player'), id: idSchema }),
  z.strictObject({ type: z.literal('computer'), level: z.string().max(40) }),
  z.strictObject({ type: z.literal('open') }),
]);
/** Who holds a seat. Players appear by id alone, so that a name never enters the log. */
export type Occupant = z.infer<typeof occupantSchema>;

export const setupSchema = z.object({
  formatVersion: z.int(),
  game: z.string(),
  rulesVersion: z.int(),
  seats: pairSchema(occupantSchema),
  invitation: z.boolean().describe('True if the player in seat 1 has yet to accept.'),
  options: z.looseObject({}).describe('With every default filled in and decks written out.'),
  visibility: z.enum(VISIBILITIES),
  turnSeconds: z.int().min(1).max(MOST_TURN_SECONDS),
  label: z.string().nullable(),
  rated: z.boolean(),
  seedCommitment: z.string(),
  seed: z.string(),
});
/** All that a replay needs, so that new defaults, decks or rules never touch an old match. */
export type Setup = Omit<z.infer<typeof setupSchema>, 'options'> & { readonly options: object };

export const resultSchema = z
  .object({ winner: seatSchema.nullable(), reason: z.enum(['played', 'resigned', 'timeout']) })
  .meta({ id: 'Result' });
/** How a match finished. A draw has no winner. */
export type Result = z.infer<typeof resultSchema>;

const seat = seatSchema;
const afterCreation = [
  factSchema('PlayerJoined', 'A player took the open seat, or accepted.', {
    seat,
    playerId: idSchema,
  }),
  factSchema('MatchStarted', 'Both seats are filled, and play begins.', {}),
  factSchema('TurnChanged', 'Closes every command after which some seat is to move.', {
    toMove: z.array(seat),
    deadline: z.string().nullable().describe('Null when only computers are to move.'),
  }),
  factSchema('PlayerResigned', 'A player gave up.', { seat }),
  factSchema('TurnTimedOut', 'These seats let the deadline pass.', { seats: z.array(seat) }),
  factSchema('MatchCancelled', 'The last event of a match that never started.', {
    reason: z.enum(['withdrawn', 'declined', 'expired']),
  }),
  factSchema('MatchEnded', 'The last event of a match that started.', resultSchema.shape),
] as const;

/** The events of every match as readers get them: the seed is hidden while the match runs. */
export const lifeCycleEventSchema = z
  .discriminatedUnion('type', [
    factSchema('MatchCreated', 'The first event.', setupSchema.partial({ seed: true }).shape),
    ...afterCreation,
  ])
  .meta({ id: 'LifeCycleEvent' });

/** An event that any match can have, whatever its game. */
export type LifeCycleEvent =
  { readonly type: 'MatchCreated'; readonly data: Setup } | z.infer<(typeof afterCreation)[number]>;

const LIFE_CYCLE_TYPES = new Set<string>(
  lifeCycleEventSchema.options.map(({ shape }) => shape.type.value),
);

export function isLifeCycleEvent<F extends Fact>(fact: F): fact is F & LifeCycleEvent {
  return LIFE_CYCLE_TYPES.has(fact.type);
}

/** A fact in its place in a match's log: what is stored, served, exported and hashed. */
export interface LoggedEvent extends Fact {
  readonly matchId: string;
  /** Counts from 1, with no gaps. */
  readonly version: number;
  /** Numbers the command that caused the event. */
  readonly step: number;
  readonly at: string;
  readonly hash: string;
}
