import { z } from 'zod';
import { moveRoundSchema as round, type Seat, seatSchema } from '#two-seats';
import { isAgile, ROWS } from './card.js';
import type { GwentFullEvent } from './events.js';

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

/** The move that an event records, or null if it is only a consequence of one. */
export function moveIn({ type, data }: GwentFullEvent): { seat: Seat; move: GwentFullMove } | null {
  switch (type) {
    case 'StarterChosen':
      return { seat: data.seat, move: { type: 'start', seat: data.starter } };
    case 'CardRedrawn':
      return { seat: data.seat, move: { type: 'redraw', cardId: data.card.id } };
    case 'HandKept':
      return data.automatic ? null : { seat: data.seat, move: { type: 'keep' } };
    case 'CardPlayed': {
      const { seat, card, to, targetId } = data;
      const choseRow = to.zone === 'slot' || isAgile(card);
      const move: GwentFullMove = { type: 'play', cardId: card.id };
      if (choseRow) move.row = to.row;
      if (targetId !== null) move.targetId = targetId;
      return { seat, move };
    }
    case 'LeaderUsed':
      return { seat: data.seat, move: { type: 'leader' } };
    case 'CardChosen': {
      const { seat, cardId, row } = data;
      return { seat, move: { type: 'choose', cardId, ...(row && { row }) } };
    }
    case 'PlayerPassed':
      return data.automatic ? null : { seat: data.seat, move: { type: 'pass' } };
    case 'DeckShuffled':
    case 'CardsDrawn':
    case 'RoundStarted':
    case 'ChoiceAsked':
    case 'CardMoved':
    case 'UnitTransformed':
    case 'UnitHeld':
    case 'HandPeeked':
    case 'WeatherSet':
    case 'WeatherCleared':
    case 'RoundEnded':
    case 'GemLost':
      return null;
  }
}

export function moverOf(event: GwentFullEvent): Seat | null {
  return moveIn(event)?.seat ?? null;
}
