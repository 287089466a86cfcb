import { z } from 'zod';
import { MOST_SEATS } from '#ranking';
import type { Loadout } from './decks.js';
import type { Fact } from './draft.js';
import { factSchema, fitsIn } from './schemas.js';
import { type Seat, seatSchema } from './seat.js';

/** Why the server ended a match with no result: the operator said so, or the game's code failed. */
export const CALL_OFF_REASONS = ['called-off', 'game-fault'] as const;
export type CallOffReason = (typeof CALL_OFF_REASONS)[number];

export const VISIBILITIES = ['private', 'public'] as const;
export const MOST_TURN_SECONDS = 604_800;
export const MOST_LABEL_LENGTH = 200;
export const MOST_ENTROPY_LENGTH = 200;

/** As ids are written: in lower case, so that equal ids are equal text. */
export const idSchema = z.uuid().refine((id) => id === id.toLowerCase(), 'must be in lower case');

const levelSchema = z.string().max(40);

const occupantSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('player'), id: idSchema }),
  z.strictObject({ type: z.literal('computer'), level: levelSchema }),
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

const perSeat = <T>(item: z.ZodType<T>): z.ZodType<readonly T[]> =>
  z.array(item).min(1).max(MOST_SEATS);

/** How a match or a tournament is timed: by the turn, or by a clock. */
export const timingSchema = z.object({
  turnSeconds: z.int().min(1).max(MOST_TURN_SECONDS).nullable().describe('Null with a `clock`.'),
  clock: z
    .object({
      bankSeconds: z.int().min(1).max(MOST_TURN_SECONDS),
      incrementSeconds: z.int().min(0).max(MOST_TURN_SECONDS),
    })
    .optional()
    .describe('A time bank for each seat, and what each of its moves adds.'),
});
export type Timing = z.infer<typeof timingSchema>;
export type Clock = NonNullable<Timing['clock']>;

export const setupSchema = z.object({
  formatVersion: z.int(),
  game: z.string(),
  rulesVersion: z.int(),
  seats: perSeat(occupantSchema),
  host: seatSchema.optional().describe("The creator's seat, unless that is 0."),
  seatDrawn: z.literal(true).optional().describe("There if the seed drew the creator's seat."),
  teams: perSeat(z.int()).optional().describe('By seat, in a game that has teams.'),
  invitation: z.boolean().describe('True if the players other than the creator have to accept.'),
  options: z.looseObject({}).describe('With every default filled in and decks written out.'),
  visibility: z.enum(VISIBILITIES),
  ...timingSchema.shape,
  label: z.string().nullable(),
  rated: z.boolean(),
  seedCommitment: z.string(),
  seed: z.string(),
  loadouts: perSeat(loadoutSchema.nullable())
    .optional()
    .describe("By seat. Until the match starts, another seat's is null."),
  entropy: entropySchema.optional(),
});
/** All that a replay needs, so that new defaults, decks or rules never touch an old match. */
export type Setup = Omit<z.infer<typeof setupSchema>, 'options'> & {
  readonly options: object;
  /** Never in the first event: the joins that hold are added as the match is folded. */
  readonly joined?: readonly Pick<Joining, 'seat' | 'entropy'>[];
  /** Nor is this: the player of each seat that has been given back. */
  readonly gaveBack?: readonly string[];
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

/** A computer for an open seat. Without `seat`, it takes the last. */
export interface ComputerSeating {
  readonly seat?: Seat;
  readonly level: string;
  readonly loadout?: Loadout;
}

export const resultSchema = z
  .object({
    winner: seatSchema.nullable().describe('The seat that alone has won, or else null.'),
    reason: z.enum(['played', 'resigned', 'timeout', 'agreed']),
    ranks: perSeat(z.int().min(1)).describe('By seat, from 1. They decide who has won.'),
    scores: perSeat(z.number()).optional().describe('By seat, if the game gave them.'),
    text: z.string().optional().describe("The game's own words for how it ended."),
  })
  .meta({ id: 'Result' });
/** How a match finished. */
export type Result = z.infer<typeof resultSchema>;

export const loggedResultSchema = z.object({
  ...resultSchema.shape,
  ranks: resultSchema.shape.ranks.optional().describe('By seat. Formats 1 and 2 have none.'),
});
/** The data of `MatchEnded`. */
export type LoggedResult = z.infer<typeof loggedResultSchema>;

const CANCEL_REASONS = ['withdrawn', 'declined', 'expired', ...CALL_OFF_REASONS] as const;
export type CancelReason = (typeof CANCEL_REASONS)[number];

const seat = seatSchema;
const afterCreation = [
  factSchema('PlayerJoined', 'A player took an open seat, or accepted.', joiningSchema.shape),
  factSchema('SeatGivenBack', 'A player who took an open seat left it before the start.', {
    seat,
    playerId: idSchema,
  }),
  factSchema('ComputerSeated', 'The creator gave an open seat to a computer.', {
    seat,
    level: levelSchema,
    loadout: loadoutSchema.optional(),
  }),
  factSchema('MatchStarted', 'Every seat is filled, and play begins.', {}),
  factSchema('TurnChanged', 'Closes every command after which some seat is to move.', {
    toMove: z.array(seat),
    deadline: z.string().nullable().describe('Null when only computers are to move.'),
    banks: perSeat(z.int()).optional().describe('With a `clock`: the milliseconds left, by seat.'),
  }),
  factSchema('PlayerResigned', 'A player gave up.', { seat }),
  factSchema('TurnTimedOut', 'These seats let the deadline pass.', { seats: z.array(seat) }),
  factSchema('DrawOffered', 'A player offered a draw, or agreed to one.', { seat }),
  factSchema(
    'TimeGivenBack',
    'The server was out of service, so the running banks get this back.',
    {
      milliseconds: z.int().min(1),
    },
  ),
  factSchema('MatchCancelled', 'The last event of a match that never started, or was called off.', {
    reason: z.enum(CANCEL_REASONS),
    seat: seat.optional().describe('Who declined, if several were invited.'),
  }),
  factSchema(
    'MatchEnded',
    'The last event of a match that has a result.',
    loggedResultSchema.shape,
  ),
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
  return new Set(moves.flatMap(({ data }) => ('seat' in data ? Number(data.seat) : [])));
}
