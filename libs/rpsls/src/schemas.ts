// The game's DTOs.
import { z } from 'zod';
import {
  factSchema,
  moveRoundSchema,
  pairSchema,
  seatSchema as seat,
  type Unredacted,
} from '#two-seats';
import { SHAPES } from './shapes.js';

const shape = z.enum(SHAPES).meta({ id: 'RpslsShape' });
const round = z.int();

export const optionsSchema = z
  .strictObject({
    rounds: z.int().min(1).max(200).default(3).describe('The most rounds played, ties included.'),
  })
  .meta({ id: 'RpslsOptions' });
export type RpslsOptions = z.infer<typeof optionsSchema>;

export const moveSchema = z
  .strictObject({ type: z.literal('throw'), shape, round: moveRoundSchema })
  .meta({ id: 'RpslsMove' });
/** Each round, both seats throw a shape. */
export type RpslsMove = z.infer<typeof moveSchema>;

const playedRoundSchema = z.object({
  shapes: pairSchema(shape),
  winner: seat.nullable(),
  verdict: z.string().nullable().describe('Such as "paper covers rock". Null for a tie.'),
});
export type PlayedRound = z.infer<typeof playedRoundSchema>;

export const eventSchema = z
  .discriminatedUnion('type', [
    factSchema('RoundStarted', 'Both seats are to throw.', { round }),
    factSchema('ShapeThrown', 'A seat has chosen.', {
      seat,
      shape: shape.optional().describe('Hidden from all but that seat while the match runs.'),
    }),
    factSchema('RoundEnded', 'Both shapes are shown.', { round, ...playedRoundSchema.shape }),
  ])
  .meta({ id: 'RpslsEvent' });
export type RpslsEvent = Unredacted<z.infer<typeof eventSchema>>;

export const viewSchema = z
  .object({
    round,
    score: pairSchema(z.int()),
    thrown: pairSchema(z.boolean()),
    yourShape: z.enum(SHAPES).nullable().describe('What you have thrown in this round.'),
    shapes: pairSchema(z.enum(SHAPES).nullable()).describe(
      "This round's throws, where you may see them.",
    ),
    rounds: z.array(playedRoundSchema).readonly(),
  })
  .meta({ id: 'RpslsState' });
/** The match as one viewer may see it. */
export type RpslsView = z.infer<typeof viewSchema>;
