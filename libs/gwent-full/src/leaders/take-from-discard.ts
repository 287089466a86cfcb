import { otherSeat, type Seat } from '#match';
import { isOrdinary } from '../card.js';
import { causeOfChoice } from '../effects/effect.js';
import { type Ability, askFor } from './ability.js';

export const recover = takeFromDiscard('your', (seat) => seat);
export const plunder = takeFromDiscard("the opponent's", otherSeat);

function takeFromDiscard(whose: string, pileOf: (seat: Seat) => Seat): Ability {
  return {
    description: `Takes a unit of your choice from ${whose} discard pile into your hand, but not a hero.`,
    usable: ({ sides }, seat) => sides[pileOf(seat)].discard.some(isOrdinary),
    use(board, seat) {
      askFor(board, seat, { zone: 'discard', seat: pileOf(seat) });
    },
    choice: {
      offers: ({ sides }, { from }) => sides[from.seat].discard.filter(isOrdinary),
      answer(board, choice, card) {
        board.move(card, choice.from, { zone: 'hand', seat: choice.seat }, causeOfChoice(choice));
      },
    },
  };
}
