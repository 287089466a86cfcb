import { type Card, cardsOf } from '../card.js';
import type { Playing } from '../tournament.js';
import { type Format, halvings, type Score } from './format.js';
import { seated } from './seating.js';

/** Whoever loses a pairing is out. The winners at tables 1 and 2 meet at table 1, and so on. */
export const knockout: Format = {
  bye: 'advances',
  allowsDraws: false,
  roundsFor: halvings,

  pair(tournament) {
    const lines = bracketLines(tournament);
    return Array.from({ length: lines.length / 2 }).flatMap((_, index) => {
      const [first, second] = lines.slice(2 * index, 2 * index + 2).flatMap((card) => card ?? []);
      return first ? [seated(index + 1, first, second)] : [];
    });
  },

  tieBreak: () => 0,
  lead: (first, second) => reach(first) - reach(second) || second.losses - first.losses,
};

const reach = ({ wins, byes }: Score): number => wins + byes;

/** Who stands on each line of the next round's bracket, from the top. A line may be empty. */
function bracketLines(tournament: Playing): (Card | undefined)[] {
  const { round, rounds, current } = tournament;
  const cards = cardsOf(tournament);
  if (round === 0) return seedOrder(rounds).map((seed) => cards[seed - 1]);
  return Array.from({ length: 2 ** (rounds - round) }, (_, index) => {
    const winner = current.find(({ table }) => table === index + 1)?.decision?.winner;
    return cards.find(({ playerId }) => playerId === winner);
  });
}

/** 1, 8, 4, 5, 2, 7, 3, 6 for three rounds: the higher two seeds are, the later they meet. */
function seedOrder(rounds: number): number[] {
  if (rounds === 0) return [1];
  return seedOrder(rounds - 1).flatMap((seed) => [seed, 2 ** rounds + 1 - seed]);
}
