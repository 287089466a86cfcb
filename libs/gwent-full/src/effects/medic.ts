import { pick } from '#match';
import { isOrdinary } from '../card.js';
import type { Place } from '../events.js';
import { eitherHasAbility } from '../state.js';
import { causeOf, causeOfChoice, type Effect } from './effect.js';

export const medic: Effect = {
  description: 'Plays a unit of your choice from your discard pile, but not a hero.',
  on: ['unit'],
  kind: 'entering',
  enters(board, trigger) {
    const { seat, effect, card } = trigger;
    const from: Place = { zone: 'discard', seat };
    const fallen = board.state.sides[seat].discard.filter(isOrdinary);
    if (fallen.length === 0) return;
    if (eitherHasAbility(board.state, 'random-medics')) {
      board.play(pick(board.random, fallen), from, causeOf(trigger));
    } else {
      board.ask({ seat, reason: effect, from, sourceId: card.id, step: 0 });
    }
  },
  choice: {
    plays: true,
    offers: ({ sides }, { seat }) => sides[seat].discard.filter(isOrdinary),
    answer(board, choice, card, row) {
      board.play(card, choice.from, causeOfChoice(choice), row);
    },
  },
};
