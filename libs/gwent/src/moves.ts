import { z } from 'zod';
import {
  type Chance,
  Draft,
  moveRoundSchema,
  refusal,
  type Refusal,
  type Seat,
  type Transition,
} from '#two-seats';
import type { Card } from './card.js';
import { effectOf } from './effects/registry.js';
import type { GwentEvent } from './events.js';
import { evolve } from './evolve.js';
import { phaseOf } from './phases.js';
import { type GwentDraft, startRound } from './rounds.js';
import type { GwentState } from './state.js';

export const moveSchema = z
  .discriminatedUnion(
    'type',
    [
      z.strictObject({
        type: z.literal('play'),
        cardId: z.string().toLowerCase(),
        round: moveRoundSchema,
      }),
      z.strictObject({ type: z.literal('pass'), round: moveRoundSchema }),
    ],
    'must be a move whose type is play or pass',
  )
  .meta({ id: 'GwentMove' });

/** On its turn a seat plays one card, or passes. */
export type GwentMove = z.infer<typeof moveSchema>;

export function legalMoves({ sides, round }: GwentState, seat: Seat): GwentMove[] {
  const plays = sides[seat].hand.map(({ id }): GwentMove => ({ type: 'play', cardId: id, round }));
  return [...plays, { type: 'pass', round }];
}

export function start(state: GwentState, chance: Chance): Transition<GwentState, GwentEvent> {
  const draft = new Draft(state, evolve);
  startRound(draft, chance);
  return draft;
}

export function decide(
  state: GwentState,
  seat: Seat,
  move: GwentMove,
  chance: Chance,
): Transition<GwentState, GwentEvent> | Refusal {
  const draft = new Draft(state, evolve);
  if (move.type === 'pass') {
    pass(draft, { seat, automatic: false }, chance);
    return draft;
  }

  const { hand } = state.sides[seat];
  const card = hand.find(({ id }) => id === move.cardId);
  if (!card) {
    return refusal('card-not-in-hand', 'That card is not in your hand. Send one of legalMoves.');
  }
  play(draft, seat, card);
  if (hand.length === 1) pass(draft, { seat, automatic: true }, chance);
  return draft;
}

/** The board with one more card on it, and nothing that would follow, such as an automatic pass. */
export function afterCard(state: GwentState, seat: Seat, card: Card): GwentState {
  const draft = new Draft(state, evolve);
  play(draft, seat, card);
  return draft.state;
}

function play(draft: GwentDraft, seat: Seat, card: Card): void {
  draft.record({ type: 'CardPlayed', data: { seat, card } });
  if (effectOf(card).emptiesSlot) {
    const { weather } = draft.state;
    const cardIds = weather ? [weather.card.id] : [];
    draft.record({ type: 'WeatherCleared', data: { seat, cardIds } });
  } else if (card.type === 'weather') {
    draft.record({ type: 'WeatherSet', data: { seat, card } });
  }
}

function pass(draft: GwentDraft, data: { seat: Seat; automatic: boolean }, chance: Chance): void {
  const phase = phaseOf(draft.state);
  draft.record({ type: 'PlayerPassed', data });
  phase.afterPass?.(draft, chance);
}

export function moveIn({ type, data }: GwentEvent): { seat: Seat; move: GwentMove } | null {
  if (type === 'CardPlayed')
    return { seat: data.seat, move: { type: 'play', cardId: data.card.id } };
  if (type === 'PlayerPassed' && !data.automatic)
    return { seat: data.seat, move: { type: 'pass' } };
  return null;
}
