// The rules of thumb for picking a card: to redraw, or to answer a choice.
import { fastRandom, type Random, type Seat } from '#two-seats';
import { type Card, isAgile, type Row } from '../card.js';
import type { Choice } from '../events.js';
import { offered, rowsToChoose } from '../legal-moves.js';
import { play } from '../model.js';
import type { GwentFullMove } from '../move.js';
import { put } from '../places.js';
import type { GwentFullState } from '../state.js';
import { rowTotal } from '../strength.js';
import { best, groupCalledBy, groupOf, isSpy, leadOf, worthOf } from './worth.js';

/** Gives back a card that a muster would fetch anyway, or else a poor one. */
export function redrawOrKeep(
  { sides, round }: GwentFullState,
  seat: Seat,
  below: number,
): GwentFullMove {
  const side = sides[seat];
  const isCalled = (card: Card): boolean =>
    card.type === 'unit' &&
    side.hand.some((other) => other !== card && groupCalledBy(other) === groupOf(card));
  const card = best(side.hand, (held) => {
    const worth = isCalled(held) ? held.effects.length : worthOf(held, side);
    return worth < below ? -worth : -Infinity;
  });
  return card ? { type: 'redraw', cardId: card.id, round } : { type: 'keep', round };
}

/** Gives up the poorest card of the hand, and takes the best from anywhere else. */
export function answer(state: GwentFullState, choice: Choice): GwentFullMove {
  const { seat, from } = choice;
  const side = state.sides[seat];
  const choose = (card: Card): GwentFullMove => {
    const move = { type: 'choose', cardId: card.id, round: state.round } as const;
    return rowsToChoose(choice, card).length > 1
      ? { ...move, row: rowFor(state, seat, card) }
      : move;
  };
  const card = best(offered(state, choice), (one) => {
    if (from.zone === 'hand') return -worthOf(one, side);
    if (one.type !== 'weather') return worthOf(one, side);
    return leadOf(play(state, seat, choose(one), fastRandom(0)), seat);
  });
  if (!card) throw new RangeError('A choice has at least one answer.');
  return choose(card);
}

/** The row where an agile unit adds most. Any other card has no row to pick. */
export function rowFor(state: GwentFullState, seat: Seat, card: Card): Row | undefined {
  if (!isAgile(card)) return undefined;
  if (isSpy(card)) return 'melee';
  const gainIn = (row: Row): number =>
    rowTotal(put(state, card, { zone: 'row', seat, row }), seat, row) - rowTotal(state, seat, row);
  return gainIn('ranged') > gainIn('melee') ? 'ranged' : 'melee';
}

/** The position after a move and the choices that it asks. By default its luck never varies. */
export function tryOut(
  state: GwentFullState,
  seat: Seat,
  move: GwentFullMove,
  luck: Random = fastRandom(0),
): GwentFullState {
  let next = play(state, seat, move, luck);
  while (next.pending) next = play(next, next.pending.seat, answer(next, next.pending), luck);
  return next;
}
