// Pig: roll a die as often as you dare, and then hold to bank what you rolled.
import { defineGame } from 'gemfall/game';

const GOAL = 20;
const NAMES = ['Red', 'Blue', 'Green', 'Gold'];

export default defineGame({
  id: 'pig',
  name: 'Pig',
  seats: { min: 2, max: 4 },
  seatNames: NAMES,
  rules: `Roll to add to the pot, or hold to bank it. A 1 loses it. The first to ${GOAL} wins.`,

  setUp: (options, chance, seats) => ({
    scores: Array.from({ length: seats }, () => 0),
    pot: 0,
    die: 0,
    turn: chance.int(seats),
  }),

  toMove: (state) => [state.turn],

  legalMoves: (state) =>
    state.pot > 0 ? [{ type: 'roll' }, { type: 'hold' }] : [{ type: 'roll' }],

  play(state, seat, move, chance) {
    const next = (seat + 1) % state.scores.length;
    if (move.type === 'hold') {
      const scores = state.scores.map((score, its) => (its === seat ? score + state.pot : score));
      return { ...state, scores, pot: 0, turn: next };
    }
    const die = chance.int(6) + 1;
    if (die === 1) return { ...state, die, pot: 0, turn: next };
    return { ...state, die, pot: state.pot + die };
  },

  result(state) {
    const winner = state.scores.findIndex((score) => score >= GOAL);
    return winner === -1 ? null : { winner, scores: state.scores };
  },

  draw: ({ scores, pot, die }) =>
    scores.map((score, seat) => `${NAMES[seat]} has ${score} of ${GOAL}.\n`).join('') +
    `Last roll: ${die || 'none'}. In the pot: ${pot}.`,
});
