import { z } from 'zod';
import {
  factSchema,
  idSchema,
  type Loadout,
  pairSchema,
  seatSchema,
  textSchema,
  timingSchema,
  VISIBILITIES,
} from '#two-seats';

export const FORMATS = ['round-robin', 'swiss', 'knockout'] as const;
export type FormatName = (typeof FORMATS)[number];

export const LEAST_ENTRANTS = 2;
/** A round robin takes fewer, because its pairings grow with the square of the field. */
export const MOST_ENTRANTS: Readonly<Record<FormatName, number>> = {
  'round-robin': 64,
  swiss: 256,
  knockout: 256,
};
export const MOST_SWISS_ROUNDS = 20;
export const MOST_MATCHES_PER_PAIRING = 10;
/** How many more matches a level knockout pairing plays before the higher seed advances. */
export const MOST_DECIDERS = 2;
/** So many no-shows in a row withdraw a player. */
export const MOST_NO_SHOWS = 2;
export const MOST_NAME_LENGTH = 100;

/** Names these events, and the rules that pair and score. Other rules would be another version. */
export const TOURNAMENT_FORMAT_VERSION = 2;

export const planSchema = z.object({
  id: idSchema,
  name: textSchema(MOST_NAME_LENGTH),
  organiserId: idSchema.nullable().describe('Null for the operator.'),
  game: z.string(),
  format: z.enum(FORMATS),
  rounds: z
    .int()
    .min(1)
    .max(MOST_SWISS_ROUNDS)
    .nullable()
    .describe('Only for Swiss. Null leaves it to the number of entrants.'),
  matchesPerPairing: z.int().min(1).max(MOST_MATCHES_PER_PAIRING),
  options: z.looseObject({}).describe('Those of every match, with each default filled in.'),
  ...timingSchema.shape,
  visibility: z.enum(VISIBILITIES),
});
/** What an organiser decides. */
export type Plan = Omit<z.infer<typeof planSchema>, 'options'> & { readonly options: object };
/** A plan with the version of the rules that it was made under, which it keeps for good. */
export type Terms = Plan & { readonly formatVersion: number };

export const outcomeSchema = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('played'),
    winner: seatSchema.nullable(),
    absent: z
      .array(seatSchema)
      .optional()
      .describe('The no-shows, if any: seats that ran out of time before their first move.'),
    walkover: z
      .literal(true)
      .optional()
      .describe('There if the winner never had a turn, so may not have come either.'),
  }),
  z.object({ type: z.literal('called-off') }),
  z.object({ type: z.literal('not-started') }),
]);
/** What became of a scheduled match. One that was resigned or lost on time counts as played. */
export type MatchOutcome = z.infer<typeof outcomeSchema>;

export const DECISION_REASONS = ['played', 'forfeit', 'seed', 'bye', 'void', 'called-off'] as const;

const decisionSchema = z.object({
  winner: idSchema.nullable(),
  reason: z
    .enum(DECISION_REASONS)
    .describe(
      '`seed` settles a level knockout pairing. `void` is a loss for both, and `called-off` counts for neither.',
    ),
});
/** How a pairing ended. It is drawn if it was `played` and has no winner. */
export type Decision = z.infer<typeof decisionSchema>;

export const LEAVING_REASONS = ['withdrawn', 'removed', 'no-show'] as const;
export type LeavingReason = (typeof LEAVING_REASONS)[number];

const playerId = idSchema;
const round = z.int().describe('Counts from 1.');
const table = z.int().describe("The pairing's number in its round, or its place in the bracket.");
const loadout: z.ZodType<Loadout> = z.looseObject({ ranked: z.boolean() });

const tableSchema = z.object({
  table,
  players: z
    .tuple([playerId, playerId.nullable()])
    .describe('By seat in their first match. The second is null for a bye.'),
});
/** Who meets whom in a round. */
export type Table = z.infer<typeof tableSchema>;

const afterCreation = [
  factSchema('EntrantJoined', 'A player entered. The order of entry gives the seeds.', {
    playerId,
    loadout: loadout.optional().describe('The deck, which only its owner is shown.'),
  }),
  factSchema('EntrantWithdrew', 'A player left, and starts no more matches.', {
    playerId,
    reason: z
      .enum(LEAVING_REASONS)
      .describe('`removed` by the organiser or the operator, or by a suspension or an erasure.'),
  }),
  factSchema('TournamentStarted', 'Entries are closed.', { rounds: z.int() }),
  factSchema('RoundPaired', 'A round began.', { round, pairings: z.array(tableSchema) }),
  factSchema('MatchScheduled', "A pairing's next match is due, and starts by itself.", {
    round,
    table,
    matchId: idSchema,
    players: pairSchema(playerId).describe('By seat.'),
    replaces: idSchema.optional().describe('The match that was called off, or could not start.'),
  }),
  factSchema('ResultRecorded', 'A scheduled match is over, or will never start.', {
    round,
    table,
    matchId: idSchema,
    outcome: outcomeSchema,
  }),
  factSchema('PairingDecided', 'A pairing has no more matches to play.', {
    round,
    table,
    ...decisionSchema.shape,
  }),
  factSchema('TournamentFinished', 'The last event of a tournament that was played out.', {
    winners: z.array(playerId).describe('There may be several, or none.'),
  }),
  factSchema('TournamentCancelled', 'The last event of a tournament that was given up.', {}),
] as const;

export const tournamentEventSchema = z
  .discriminatedUnion('type', [
    factSchema('TournamentCreated', 'The first event.', {
      formatVersion: z.int(),
      ...planSchema.shape,
    }),
    ...afterCreation,
  ])
  .meta({ id: 'TournamentFact' });

export const TOURNAMENT_EVENT_TYPES = tournamentEventSchema.options.map(
  ({ shape }) => shape.type.value,
);

/** Something that happened to a tournament. Players appear by id alone, so they can be erased. */
export type TournamentEvent =
  | { readonly type: 'TournamentCreated'; readonly data: Terms }
  | z.infer<(typeof afterCreation)[number]>;

/** An event in its place in a tournament's log: what is stored, served and exported. */
export type LoggedTournamentEvent = TournamentEvent & {
  readonly tournamentId: string;
  /** Counts from 1, with no gaps. */
  readonly version: number;
  readonly at: string;
};
