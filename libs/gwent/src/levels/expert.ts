import { type CardGame, expertMove, type Habit, layersFrom } from '#card-expert';
import { fastRandom, type Level } from '#two-seats';
import type { Card } from '../card.js';
import { effectOf } from '../effects/registry.js';
import { gwentModel } from '../model.js';
import { type GwentMove, legalMoves } from '../moves.js';
import type { GwentOptions } from '../options.js';
import { changeSide, type GwentState } from '../state.js';
import type { GwentView } from '../view.js';
import { Features } from './features.js';
import { type CardPicker, spendthrift, thrifty } from './habits.js';
import { typicalStrength } from './measures.js';
import { Scores } from './scores.js';
import { WEIGHTS } from './weights.generated.js';

const LAYERS = layersFrom(WEIGHTS);
/** A count and not a time, so that the same seed gives the same move on any machine. */
const EFFORT = { steps: 8500, turns: 4, milliseconds: Infinity };

/** Searches over the hands that the opponent could hold. */
export const expert: Level<GwentOptions, GwentView, GwentMove> = {
  description: 'Reads how you play, and plays its moves out over the hands that you could hold.',
  searches: true,
  choose: (situation, random, spent) =>
    expertMove(
      asCardGame(situation.options),
      situation,
      gwentModel.imagine(situation),
      fastRandom(random.word()),
      { ...EFFORT, spent },
    ),
};

/** Gwent with these decks, as the expert knows it. */
export function asCardGame(options: GwentOptions): CardGame<GwentState, GwentMove> {
  const typical = typicalStrength(options);
  const scores = new Scores(options.abilities);
  return {
    layers: LAYERS,
    isShuffled: options.shuffle,
    describerFor: (seat) => new Features(seat, typical, scores),
    toMove: gwentModel.toMove,
    result: gwentModel.result,
    legalMoves,
    distinct(moves, { sides }, seat) {
      const kinds = moves.map((move) => {
        const card = move.type === 'play' && sides[seat].hand.find(({ id }) => id === move.cardId);
        return card ? scores.kindOf(card) : -1;
      });
      return moves.filter((_, place) => kinds.indexOf(kinds[place] ?? -1) === place);
    },
    play: (state, _seat, move) => gwentModel.play(state, move),
    withHolding: changeSide,
    isKnown: () => false,
    sortOf: (card) => sortOf(card, typical),
    beginner: (random) => habitOf(spendthrift(random.word() >>> 2)),
    careful: () => habitOf(thrifty(typical)),
  };
}

function habitOf(pickCard: CardPicker): Habit<GwentState, GwentMove> {
  return (state, seat) => {
    const card = pickCard(state, seat);
    return card ? { type: 'play', cardId: card.id } : { type: 'pass' };
  };
}

/** Clear and bad weather, then weak and strong units with an effect, and the same without one. */
function sortOf(card: Card, typical: number): number {
  if (card.type === 'weather') return effectOf(card).emptiesSlot ? 0 : 1;
  if (card.effects.length > 0) return card.strength < 0.55 * typical ? 2 : 3;
  return card.strength < 1.3 * typical ? 4 : 5;
}
