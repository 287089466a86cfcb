import { fastRandom, type Level, type Seat } from '#two-seats';
import { guidedSearch, type Limits } from '#search';
import { imagine } from '../imagine.js';
import { modelFor } from '../model.js';
import type { GwentFullMove } from '../move.js';
import type { GwentFullOptions } from '../options.js';
import { result } from '../phases.js';
import type { GwentFullState } from '../state.js';
import { kindOf } from '../unseen.js';
import type { GwentFullView } from '../view.js';
import { habit } from './habit.js';
import { outlook } from './outlook.js';
import { PLAIN, SHARP } from './style.js';

/** Follows the rules of thumb, in one position that fits its view. */
export const basic: Level<GwentFullOptions, GwentFullView, GwentFullMove> = {
  description:
    'Draws with its spies, saves its best cards, and passes when a round costs too much.',
  choose: (situation, random) =>
    habit(imagine(situation)(fastRandom(random.word())), situation.seat, PLAIN),
};

/** A count and not a time, so that the same seed gives the same move on any machine. */
const STEPS = 1600;
/** A step costs more with decks that are larger than this, so they get fewer. */
const USUAL_DECK = 26;
/** Only for unranked decks, where one step can be a chain of dozens of effects. */
const MOST_MILLISECONDS = 220;

/** Plays each move out to the end of the round by the rules of thumb, and judges what is left. */
export const expert: Level<GwentFullOptions, GwentFullView, GwentFullMove> = {
  description: 'Plays each move out to the end of the round, over the hands that you could hold.',
  searches: true,
  choose(situation, random, spent) {
    const { seat, view, legalMoves } = situation;
    const model = modelFor(situation, fastRandom(random.word()));
    const policy = (state: GwentFullState, mover: Seat): GwentFullMove =>
      habit(state, mover, mover === seat ? SHARP : PLAIN);
    const position = model.imagine();
    const usual = policy(position, seat);
    if (view.phase === 'initiative') return usual;
    const evaluate = (state: GwentFullState): number | null =>
      state.round > view.round || result(state) ? outlook(state, seat) : null;
    return guidedSearch(
      model,
      { policy, evaluate },
      { seat, legalMoves: distinct([usual, ...legalMoves], position, seat) },
      { ...limitsFor(situation.options), ...(spent && { spent }) },
    );
  },
};

function limitsFor({ decks }: GwentFullOptions): Limits {
  const loadouts = decks ?? [];
  const sizes = loadouts.map(({ cards }) => cards.reduce((sum, { count }) => sum + count, 0));
  return {
    steps: STEPS * (USUAL_DECK / Math.max(USUAL_DECK, ...sizes)) ** 2,
    milliseconds: loadouts.every(({ ranked }) => ranked) ? Infinity : MOST_MILLISECONDS,
  };
}

/** The first of each set of moves that differ only in which copy of a card they name. */
function distinct(moves: GwentFullMove[], state: GwentFullState, seat: Seat): GwentFullMove[] {
  const { hand, deck, rows } = state.sides[seat];
  const piles = [hand, deck, ...state.sides.map(({ discard }) => discard), ...Object.values(rows)];
  const kinds = new Map(
    piles.flatMap((cards, pile) => cards.map((card) => [card.id, `${pile} ${kindOf(card)}`])),
  );
  const keys = moves.map((move) =>
    [
      move.type,
      'cardId' in move ? kinds.get(move.cardId) : '',
      'row' in move ? move.row : '',
      'targetId' in move && move.targetId ? kinds.get(move.targetId) : '',
    ].join(),
  );
  return moves.filter((_, index) => keys.indexOf(keys[index] ?? '') === index);
}
