import { z } from 'zod';
import { canonicalJson, factSchema, seatSchema, sha256Hex, type Viewer } from '#match';
import type { Move, Seat } from './definition.js';
import type { Position } from './position.js';
import type { Rules } from './rules.js';

/** The log holds moves and no states, so it grows only with the moves. */
export type OwnEvent =
  | { readonly type: 'GameSetUp'; readonly data: { readonly position: string } }
  | {
      readonly type: 'MoveMade';
      readonly data: { readonly seat: Seat; readonly move: Move; readonly position: string };
    };

const position = z
  .string()
  .optional()
  .describe(
    'A short hash of the position. In a game with secrets, hidden until the match is over.',
  );

export const ownMoveSchema = z.looseObject({ type: z.string() }).meta({ id: 'OwnMove' });

export const ownEventSchema = z
  .discriminatedUnion('type', [
    factSchema('GameSetUp', 'The first position was drawn from the seed.', { position }),
    factSchema('MoveMade', 'A seat moved.', {
      seat: seatSchema,
      move: z.unknown().optional().describe('As much of the move as the game shows the reader.'),
      position,
    }),
  ])
  .meta({ id: 'OwnEvent' });

/** Tells a replay that has gone astray. This is part of the stored format. */
export function hashOf({ state, toMove, result }: Position): string {
  const json = canonicalJson({ state, toMove, result });
  return sha256Hex(json).slice(0, 16);
}

/** The hash is hidden with the state, or a viewer could try each state that it might be. */
export function redact(rules: Rules, event: OwnEvent, viewer: Viewer): object | null {
  if (!rules.definition.view) return null;
  if (event.type === 'GameSetUp') return {};
  const { seat } = event.data;
  const move = rules.showMove(event.data.move, seat, viewer.seat);
  return move === null ? { seat } : { seat, move };
}
