// Flat Monte Carlo for Gwent: it tries each move in many imagined positions, and makes the one
// that wins most often.
import { gwentModel as model, pick } from 'gemfall/bots';

const PLAYOUTS = Number(process.env.PLAYOUTS ?? 2000);

/** Inside a playout both seats play any card, until they have won the round or cannot. */
function quickMove(state, random) {
  const seat = model.toMove(state);
  const { hand } = state.sides[seat];
  const lead = model.total(state, seat) - model.total(state, 1 - seat);
  const reach = hand.reduce((sum, card) => sum + (card.strength ?? 0), lead);
  const cards = reach > 0 ? hand : hand.filter(({ type }) => type === 'weather');
  const done = cards.length === 0 || (lead > 0 && state.sides[1 - seat].passed);
  return done ? { type: 'pass' } : { type: 'play', cardId: pick(random, cards).id };
}

/** @type {import('gemfall/bots').GwentBot} */
export default function choose(view, legalMoves, { seat, options, random }) {
  const imagine = model.imagine({ seat, view, options });
  const scores = legalMoves.map((move) => {
    let score = 0;
    for (let count = 0; count < PLAYOUTS / legalMoves.length; count++) {
      let state = model.play(imagine(random), move);
      while (!model.result(state)) state = model.play(state, quickMove(state, random));
      const { winner } = model.result(state);
      score += winner === null ? 0.5 : Number(winner === seat);
    }
    return score;
  });
  return legalMoves[scores.indexOf(Math.max(...scores))];
}
