import { type Seat, SEATS } from '#two-seats';
import { AGILE_ROWS, type Card, inNameOrder, isAgile, type Row } from './card.js';
import type { ChoiceRule } from './effects/effect.js';
import { effectNamed } from './effects/registry.js';
import type { Choice } from './events.js';
import { abilityNamed, canUseLeader } from './leaders/registry.js';
import type { GwentFullMove } from './move.js';
import { phaseOf } from './phases.js';
import type { GwentFullState } from './state.js';
import { waysToPlay } from './ways.js';

/** Every move in full, for a seat that is to move. */
export function legalMoves(state: GwentFullState, seat: Seat): GwentFullMove[] {
  const { round, pending, sides } = state;
  switch (phaseOf(state)) {
    case 'initiative':
      return SEATS.map((starter) => ({ type: 'start', seat: starter, round }));
    case 'redraw':
      return [
        ...sides[seat].hand.map(({ id }): GwentFullMove => ({ type: 'redraw', cardId: id, round })),
        { type: 'keep', round },
      ];
    case 'round':
      return pending ? answers(state, pending) : turns(state, seat);
    case 'over':
      return [];
  }
}

function answers(state: GwentFullState, choice: Choice): GwentFullMove[] {
  const { round } = state;
  return offered(state, choice).flatMap((card) =>
    rowsToChoose(choice, card).map((row): GwentFullMove => ({
      type: 'choose',
      cardId: card.id,
      ...(row && { row }),
      round,
    })),
  );
}

function turns(state: GwentFullState, seat: Seat): GwentFullMove[] {
  const { round } = state;
  const moves: GwentFullMove[] = [];
  for (const card of state.sides[seat].hand) {
    for (const { row, targetId } of waysToPlay(state, seat, card)) {
      const move: GwentFullMove = { type: 'play', cardId: card.id, round };
      if (row) move.row = row;
      if (targetId) move.targetId = targetId;
      moves.push(move);
    }
  }
  if (canUseLeader(state, seat)) moves.push({ type: 'leader', round });
  moves.push({ type: 'pass', round });
  return moves;
}

/** A choice that no card asked is a leader's. */
export function ruleOf({ reason, sourceId }: Choice): ChoiceRule {
  const { choice } = sourceId === null ? abilityNamed(reason) : effectNamed(reason);
  if (choice) return choice;
  throw new RangeError(`${reason} asked a choice, but has no rule for one.`);
}

/** The cards to choose from. Those of a deck never come in the deck's order. */
export function offered(state: GwentFullState, choice: Choice): readonly Card[] {
  const cards = ruleOf(choice).offers(state, choice);
  return choice.from.zone === 'deck' ? inNameOrder(cards) : cards;
}

/** What the `row` of a move that chooses this card may be. */
export function rowsToChoose(choice: Choice, card: Card): readonly (Row | undefined)[] {
  return isAgile(card) && ruleOf(choice).plays ? AGILE_ROWS : [undefined];
}
