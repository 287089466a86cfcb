import { z } from 'zod';
import { fitsARequest, MOST_SEATS, seatSchema } from '#match';

const deckSchema = z.unknown().refine((loadout) => fitsARequest({ loadout }));

const computerSchema = z.object({ level: z.string().nullish(), deck: deckSchema.optional() });

const seatRequestSchema = computerSchema.extend({
  type: z.enum(['computer', 'player', 'open']),
  id: z.string().nullish(),
  listed: z.boolean().nullish(),
});
export type SeatRequest = z.infer<typeof seatRequestSchema>;

const laterComputerSchema = computerSchema.extend({ seat: seatSchema.nullish() });
export type LaterComputer = z.infer<typeof laterComputerSchema>;

const someOf = <T>(item: z.ZodType<T>): z.ZodType<readonly T[]> => z.array(item).max(MOST_SEATS);

export const termsSchema = z.object({
  game: z.string(),
  options: z
    .looseObject({})
    .refine((options) => fitsARequest(options))
    .nullish(),
  turnSeconds: z.int().nullish(),
  clock: z.object({ bankSeconds: z.int(), incrementSeconds: z.int().nullish() }).nullish(),
  visibility: z.string().nullish(),
  seed: z.string().nullish(),
  opponent: seatRequestSchema.nullish(),
  opponents: someOf(seatRequestSchema).nullish(),
  seats: someOf(seatRequestSchema).nullish(),
  /** What the creator asked for later, each time that they gave an open seat to a computer. */
  computers: someOf(laterComputerSchema).optional(),
  /** The player's own. For a joiner, null is the usual one even if an invitation holds another. */
  deck: deckSchema.optional(),
  /** Only a match that was read has this, and so its reader is a joiner. */
  status: z.literal('waiting').optional(),
  /** The player's own. */
  seat: z.union([seatSchema, z.literal('random')]).nullish(),
  /** The creator's seat, where that may not be the player's own. */
  host: seatSchema.optional(),
  /** True if some of this is the server's word from before the match. The default for a joiner. */
  shown: z.boolean().optional(),
  /** True if the options were written for the seats the other way round, as in some rematches. */
  swapped: z.boolean().optional(),
});

/**
 * The body that created a match, or the match as a joiner read it, with the `deck` that they
 * brought. What is left out must have the API's default in the log.
 */
export type Terms = z.infer<typeof termsSchema>;
