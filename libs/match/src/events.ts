import { z } from 'zod';
import type { Loadout } from './decks.js';
import type { Fact } from './draft.js';
import { factSchema, fitsIn } from './schemas.js';
import { pairSchema, type Seat, SEATS, seatSchema } from './seat.js';

/**
 * A format is a version of the log's envelope, chain and life-cycle events. Each log names its own,
 * and is always replayed in that one. A new match is in the latest, and all of them can be read.
 */
export const FIRST_FORMAT = 1;
/** Adds a player's deck and entropy, and calling off. */
export const BRINGING_FORMAT = 2;
/** Adds calling off for a game's fault, unlisted seats, and unfair options in a game from a file. */
export const OWN_GAME_FORMAT = 3;
export const LATEST_FORMAT = OWN_GAME_FORMAT;

/** Why the server ended a match with no result: the operator said so, or the game's code failed. */
export const CALL_OFF_REASONS = ['called-off', 'game-fault'] as const;
export type CallOffReason = (typeof CALL_OFF_REASONS)[number];

export const VISIBILITIES = ['private', 'public'] as const;
export const MOST_TURN_SECONDS = 604_800;
export const MOST_LABEL_LENGTH = 200;
export const MOST_ENTROPY_LENGTH = 200;

/** As ids are written: in lower case, so that equal ids are equal text. */
export const idSchema = z.uuid().refine((id) => id === id.toLowerCase(), 'must be in lower case');

const occupantSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('player'), id: idSchema }),
  z.strictObject({ type: z.literal('computer'), level: z.string().max(40) }),
  z.strictObject({ type: z.literal('open'), listed: z.literal(false).optional() }),
]);
/** Who holds a seat. Players appear by id alone, so that a name never enters the log. */
export type Occupant = z.infer<typeof occupantSchema>;

const loadoutSchema: z.ZodType<Loadout> = z
  .looseObject({ ranked: z.boolean() })
  .describe("A deck written out in full, as the game's `options.decks` has it.");

const entropySchema = z
  .string()
  .refine(
    (text) => fitsIn(text, MOST_ENTROPY_LENGTH),
    `must be at most ${MOST_ENTROPY_LENGTH} characters`,
  )
  .describe("A player's own part in the match's chance.");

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
  loadouts: pairSchema(loadoutSchema.nullable())
    .optional()
    .describe("By seat. Until the match starts, another seat's is null."),
  entropy: entropySchema.optional(),
});
/** All that a replay needs, so that new defaults, decks or rules never touch an old match. */
export type Setup = Omit<z.infer<typeof setupSchema>, 'options'> & {
  readonly options: object;
  /** Never in the first event: it is added when the match is folded past `PlayerJoined`. */
  readonly joinerEntropy?: string;
};

const joiningSchema = z.object({
  seat: seatSchema,
  playerId: idSchema,
  formatVersion: z.int().optional().describe("The log's format from here on, if that changes."),
  loadout: loadoutSchema.optional(),
  entropy: entropySchema.optional(),
});
/** The data of `PlayerJoined`. */
export type Joining = z.infer<typeof joiningSchema>;
/** A player who joins, with what they bring. */
export type Joiner = Pick<Joining, 'playerId' | 'loadout' | 'entropy'>;

export const resultSchema = z
  .object({ winner: seatSchema.nullable(), reason: z.enum(['played', 'resigned', 'timeout']) })
  .meta({ id: 'Result' });
/** How a match finished. A draw has no winner. */
export type Result = z.infer<typeof resultSchema>;

const CANCEL_REASONS = ['withdrawn', 'declined', 'expired', ...CALL_OFF_REASONS] as const;
export type CancelReason = (typeof CANCEL_REASONS)[number];

const seat = seatSchema;
const afterCreation = [
  factSchema('PlayerJoined', 'A player took the open seat, or accepted.', joiningSchema.shape),
  factSchema('MatchStarted', 'Both seats are filled, and play begins.', {}),
  factSchema('TurnChanged', 'Closes every command after which some seat is to move.', {
    toMove: z.array(seat),
    deadline: z.string().nullable().describe('Null when only computers are to move.'),
  }),
  factSchema('PlayerResigned', 'A player gave up.', { seat }),
  factSchema('TurnTimedOut', 'These seats let the deadline pass.', { seats: z.array(seat) }),
  factSchema('MatchCancelled', 'The last event of a match that never started, or was called off.', {
    reason: z.enum(CANCEL_REASONS),
  }),
  factSchema('MatchEnded', 'The last event of a match that has a result.', resultSchema.shape),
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

/** Needs no game's rules, and of a log only the first event of each step, which says what was done. */
export function seatsThatMoved(
  log: readonly Pick<LoggedEvent, 'step' | 'type' | 'data'>[],
): Set<Seat> {
  const moves = log.filter(
    (event, index) => event.step !== log[index - 1]?.step && !isLifeCycleEvent(event),
  );
  return new Set(
    SEATS.filter((seat) => moves.some(({ data }) => 'seat' in data && data.seat === seat)),
  );
}
