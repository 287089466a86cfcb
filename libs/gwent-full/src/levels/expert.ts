import { type CardGame, type Effort, expertMove, type Habit, layersFrom } from '#card-expert';
import { fastRandom, type Level, type Seat } from '#two-seats';
import { type Card, ROWS } from '../card.js';
import { imagine } from '../imagine.js';
import { legalMoves, offered } from '../legal-moves.js';
import type { GwentFullMove } from '../move.js';
import type { GwentFullOptions } from '../options.js';
import { result, toMove } from '../phases.js';
import { changeSide, type GwentFullState } from '../state.js';
import type { GwentFullView } from '../view.js';
import { Features } from './features.js';
import { habit } from './habit.js';
import { tryOut } from './picks.js';
import { isKnown } from './piles.js';
import { PLAIN, SHARP, type Style, varied } from './style.js';
import { traitsOf } from './traits.js';
import { WEIGHTS } from './weights.generated.js';

const LAYERS = layersFrom(WEIGHTS);
/** A count and not a time, so that the same seed gives the same move on any machine. */
const STEPS = 1400;
/** A step costs more with decks that are larger than this, so they get fewer. */
const USUAL_DECK = 28;
/** Only for unranked decks, where one step can be a chain of dozens of effects. */
const MOST_MILLISECONDS = 220;

/** Searches over the hands that the opponent could hold. */
export const expert: Level<GwentFullOptions, GwentFullView, GwentFullMove> = {
  description: 'Reads how you play, and plays its moves out over the hands that you could hold.',
  searches: true,
  choose: (situation, random, spent) =>
    expertMove(
      asCardGame(situation.options),
      situation,
      imagine(situation),
      fastRandom(random.word()),
      { ...effortFor(situation.options), spent },
    ),
};

function effortFor({ decks }: GwentFullOptions): Effort {
  const loadouts = decks ?? [];
  const sizes = loadouts.map(({ cards }) => cards.reduce((sum, { count }) => sum + count, 0));
  return {
    steps: STEPS * (USUAL_DECK / Math.max(USUAL_DECK, ...sizes)) ** 2,
    turns: 2,
    milliseconds: loadouts.every(({ ranked }) => ranked) ? Infinity : MOST_MILLISECONDS,
  };
}

/** Full Gwent as the expert knows it. */
export function asCardGame({ shuffle }: GwentFullOptions): CardGame<GwentFullState, GwentFullMove> {
  return {
    layers: LAYERS,
    isShuffled: shuffle,
    describerFor: (seat) => new Features(seat),
    toMove: (state) => toMove(state)[0] ?? state.turn,
    result,
    legalMoves,
    distinct,
    play: tryOut,
    withHolding: changeSide,
    isKnown: ({ sides }, seat, card) => isKnown(sides[seat], card),
    sortOf: (card) => traitsOf(card).sort,
    beginner: () => habitOf(PLAIN),
    careful: (random) => habitOf(varied(SHARP, random)),
  };
}

function habitOf(style: Style): Habit<GwentFullState, GwentFullMove> {
  return (state, seat) => habit(state, seat, style);
}

function distinct(
  moves: readonly GwentFullMove[],
  state: GwentFullState,
  seat: Seat,
): GwentFullMove[] {
  const { hand, rows } = state.sides[seat];
  // An imagined deck can offer a card that the real one does not.
  const isNamed = ({ id }: Card): boolean =>
    moves.some((one) => 'cardId' in one && one.cardId === id);
  const cards = firstCopies(state.pending ? offered(state, state.pending).filter(isNamed) : hand);
  let targets: string[] | undefined;
  return moves.filter((move) => {
    if ('cardId' in move && !cards.includes(move.cardId)) return false;
    if (move.type !== 'play' || move.targetId === undefined) return true;
    targets ??= ROWS.flatMap((row) => firstCopies(rows[row]));
    return targets.includes(move.targetId);
  });
}

/** The id of the first card of each kind. */
function firstCopies(cards: readonly Card[]): string[] {
  const kinds = cards.map((card) => traitsOf(card).kind);
  return cards.filter((_, at) => kinds.indexOf(kinds[at] ?? '') === at).map(({ id }) => id);
}
