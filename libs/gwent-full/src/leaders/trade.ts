import { causeOfChoice } from '../effects/effect.js';
import { type Ability, askFor } from './ability.js';

const DISCARDS = 2;

export const trade: Ability = {
  description:
    'Discards two cards of your choice from your hand, then takes one of your choice from your deck.',
  usable: ({ sides }, seat) => sides[seat].hand.length >= DISCARDS && sides[seat].deck.length > 0,
  use(board, seat) {
    askFor(board, seat, { zone: 'hand', seat });
  },
  choice: {
    offers: ({ sides }, { seat, step }) => (step < DISCARDS ? sides[seat].hand : sides[seat].deck),
    answer(board, choice, card) {
      const { seat, from, step } = choice;
      const discarding = step < DISCARDS;
      board.move(
        card,
        from,
        { zone: discarding ? 'discard' : 'hand', seat },
        causeOfChoice(choice),
      );
      const next = step + 1;
      if (discarding) askFor(board, seat, { zone: next < DISCARDS ? 'hand' : 'deck', seat }, next);
    },
  },
};
