import type { Seat } from '#match';
import type { Card } from '../card.js';
import { causeOfChoice } from '../effects/effect.js';
import type { GwentFullState } from '../state.js';
import { type Ability, askFor } from './ability.js';

export const callWeather: Ability = {
  description: 'Plays a weather card of your choice from your deck.',
  usable: (state, seat) => callable(state, seat).length > 0,
  use(board, seat) {
    askFor(board, seat, { zone: 'deck', seat });
  },
  choice: {
    offers: (state, { seat }) => callable(state, seat),
    answer(board, choice, card) {
      board.play(card, choice.from, causeOfChoice(choice));
    },
  },
};

function callable({ sides }: GwentFullState, seat: Seat): Card[] {
  const { deck, leader } = sides[seat];
  return deck.filter(
    ({ type, effects }) =>
      type === 'weather' && (leader.weather === undefined || effects.includes(leader.weather)),
  );
}
