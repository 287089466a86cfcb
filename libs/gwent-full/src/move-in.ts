import type { Seat } from '#match';
import { isAgile } from './card.js';
import type { GwentFullEvent } from './events.js';
import type { GwentFullMove } from './move.js';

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
