// Both seats lay a card face down, the higher one takes the trick, and each draws another.
import { z } from 'zod';

const SEATS = [0, 1];
const CARDS = Array.from({ length: 16 }, (_, index) => index + 1);
const HAND = 3;

const taken = (tricks, seat) => tricks.filter((cards) => cards[seat] > cards[1 - seat]).length;

export default {
  id: 'high-card',
  name: 'High card',
  options: z.object({ tricks: z.int().min(1).max(5).default(3) }),
  setUp({ tricks }, chance) {
    const pile = chance.shuffle(CARDS);
    const hands = SEATS.map(() => pile.splice(0, HAND));
    return { length: tricks, pile, hands, laid: [null, null], tricks: [] };
  },
  toMove: ({ laid }) => SEATS.filter((seat) => laid[seat] === null),
  legalMoves: ({ hands }, seat) => hands[seat].map((card) => ({ type: 'lay', card })),
  play(state, seat, { card }, chance) {
    const next = structuredClone(state);
    next.hands[seat] = next.hands[seat].filter((held) => held !== card);
    next.laid[seat] = card;
    if (next.laid.includes(null)) return next;

    next.tricks.push(next.laid);
    next.laid = [null, null];
    next.pile = chance.shuffle(next.pile);
    for (const hand of next.hands) hand.push(next.pile.pop());
    return next;
  },
  result({ length, tricks }) {
    if (tricks.length < length) return null;
    const lead = taken(tricks, 0) - taken(tricks, 1);
    return { winner: lead === 0 ? null : lead > 0 ? 0 : 1 };
  },
  view: ({ length, pile, hands, laid, tricks }, seat) => ({
    length,
    tricks,
    pileCount: pile.length,
    hasLaid: laid.map((card) => card !== null),
    yourHand: seat === null ? null : hands[seat],
    yourCard: seat === null ? null : laid[seat],
  }),
  showMove: ({ type }) => ({ type }),
};
