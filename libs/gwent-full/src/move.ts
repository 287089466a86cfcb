import { z } from 'zod';
import { moveRoundSchema as round, seatSchema } from '#match';
import { ROWS } from './row.js';

const cardId = z.string().toLowerCase();
const row = z.enum(ROWS).optional();

export const moveSchema = z
  .discriminatedUnion(
    'type',
    [
      z.strictObject({ type: z.literal('start'), seat: seatSchema, round }),
      z.strictObject({ type: z.literal('redraw'), cardId, round }),
      z.strictObject({ type: z.literal('keep'), round }),
      z.strictObject({ type: z.literal('play'), cardId, row, targetId: cardId.optional(), round }),
      z.strictObject({ type: z.literal('leader'), round }),
      z.strictObject({ type: z.literal('pass'), round }),
      z.strictObject({ type: z.literal('choose'), cardId, row, round }),
    ],
    'must be a move whose type is start, redraw, keep, play, leader, pass or choose',
  )
  .meta({ id: 'GwentFullMove' });

/** All that a seat can do. */
export type GwentFullMove = z.infer<typeof moveSchema>;
