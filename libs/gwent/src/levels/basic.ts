import { type Level, otherSeat, pick } from '#two-seats';
import type { GwentMove } from '../moves.js';
import type { GwentOptions } from '../options.js';
import type { GwentView } from '../view.js';

/** Plays at random for as long as its hand could overtake the opponent. */
export const basic: Level<GwentOptions, GwentView, GwentMove> = {
  description: 'Plays random cards while it could still overtake you, and stops once it has won.',

  choose({ seat, view: { sides, round } }, random) {
    const own = sides[seat];
    const opponent = sides[otherSeat(seat)];
    if (opponent.passed && own.total > opponent.total) return { type: 'pass', round };

    const hand = own.hand ?? [];
    const potential = hand.reduce(
      (sum, card) => sum + (card.type === 'unit' ? card.strength : 0),
      own.total,
    );
    const cards = potential > opponent.total ? hand : hand.filter(({ type }) => type === 'weather');
    if (cards.length === 0) return { type: 'pass', round };
    return { type: 'play', cardId: pick(random, cards).id, round };
  },
};
