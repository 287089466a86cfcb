import { fastRandom, type Level, otherSeat, type Random, type Spent, withSeat } from '#two-seats';
import { gwentModel, type GwentSituation } from '../model.js';
import type { GwentMove } from '../moves.js';
import type { GwentOptions } from '../options.js';
import type { GwentState } from '../state.js';
import type { GwentView } from '../view.js';
import { spendthrift, thrifty } from './habits.js';
import { judge, judicious } from './judge.js';
import { typicalStrength } from './measures.js';
import { choicesIn, moveOf, Node } from './tree.js';

/** A count and not a time, so that the same seed gives the same move on any machine. */
const PLAYOUTS = 400;
/** One imagined opponent in this many plays well. The others are beginners. */
const STRONG_OPPONENT_EVERY = 16;
/** The first stage has few positions, so the judge's own opinion counts as this many more. */
const WEIGHT_OF_FIRST_IMPRESSION = 2;

/** Searches over the hands that the opponent could hold. */
export const expert: Level<GwentOptions, GwentView, GwentMove> = {
  description: 'Plays out hundreds of rounds over the hands that you could hold.',
  searches: true,
  choose: (situation, random, spent = () => 0) => ({
    ...search(situation, fastRandom(random.word()), spent),
    round: situation.view.round,
  }),
};

/**
 * The first move is chosen by sequential halving: all candidates are tried in the same imagined
 * positions, the worse half is dropped, and so on. Under each candidate grows a tree.
 */
function search(situation: GwentSituation, random: Random, spent: Spent): GwentMove {
  const { seat, view, options } = situation;
  const imagine = gwentModel.imagine(situation);
  const typical = typicalStrength(options);
  const own = judicious(typical);
  const strong = thrifty(typical);
  const worth = (state: GwentState): number => judge(state, seat, typical);

  const anyPosition = imagine(random);
  let candidates = choicesIn(view.sides[seat].hand ?? []).map((card) => ({
    move: moveOf(card),
    node: new Node(),
    impression: WEIGHT_OF_FIRST_IMPRESSION * worth(gwentModel.play(anyPosition, moveOf(card))),
  }));
  const stages = Math.ceil(Math.log2(candidates.length));
  let imagined = 0;
  for (let stage = 1; candidates.length > 1; stage++) {
    const positions = Math.floor(PLAYOUTS / stages / candidates.length);
    for (let count = 0; count < positions && spent() < stage / stages; count++) {
      const state = imagine(random);
      const opponentThinks = ++imagined % STRONG_OPPONENT_EVERY === 0;
      const habits = withSeat(
        [own, own],
        otherSeat(seat),
        opponentThinks ? strong : spendthrift(random.word() >>> 2),
      );
      for (const { move, node } of candidates) {
        node.visit(gwentModel.play(state, move), {
          seat,
          round: view.round,
          habits,
          opponentThinks,
          worth,
        });
      }
    }
    candidates.sort(
      (one, other) => other.node.total + other.impression - (one.node.total + one.impression),
    );
    candidates = candidates.slice(0, Math.ceil(candidates.length / 2));
  }
  return candidates[0]?.move ?? moveOf(null);
}
