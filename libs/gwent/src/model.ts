// The forward model: the rules themselves, run on positions that a seat can only guess at.
import {
  type Chance,
  type ForwardModel,
  isRefusal,
  pairOf,
  type Random,
  type Seat,
  shuffled,
  type Situation,
} from '#two-seats';
import type { Card, Unit } from './card.js';
import { cardsOf, kindOf } from './deck.js';
import { decide, type GwentMove, legalMoves } from './moves.js';
import type { GwentOptions } from './options.js';
import { phaseOf } from './phases.js';
import { result } from './rounds.js';
import { byRow, ROWS } from './row.js';
import { sideTotal } from './scoring.js';
import type { GwentState, Side } from './state.js';
import type { GwentView } from './view.js';

/** All that a seat knows on its turn. */
export type GwentSituation = Situation<GwentOptions, GwentView, GwentMove>;

/** An imagined deck is in a random order already, so shuffling it again would change no odds. */
const noChance: Chance = () => {
  throw new RangeError('An imagined position draws no chance.');
};

/**
 * Gives a function that deals positions which fit a seat's view, each as likely as the next. What
 * is unseen is each deck list less the cards in sight. Without shuffling, its order is known too.
 */
function imagine({
  seat,
  view,
  options,
}: Omit<GwentSituation, 'legalMoves'>): (random: Random) => GwentState {
  const { round, starter, rounds } = view;
  const weather = view.weather && { seat: view.weather.seat, card: bare(view.weather) };
  const known = pairOf((owner) => {
    const { gems, passed, hand, handCount, discard, rows } = view.sides[owner];
    const placed = byRow((row) => rows[row].units.map(bareUnit));
    const inSlot = weather?.seat === owner ? [weather.card] : [];
    const seen = [hand ?? [], discard, inSlot, ...ROWS.map((row) => placed[row])]
      .flat()
      .map(kindOf);
    // Counting what is in sight keeps these ids apart from those of an earlier imagining.
    const inSight = seen.length;
    let made = 0;
    const unseen = cardsOf(
      options.decks[owner],
      () => `imagined-${owner}-${inSight}-${made++}`,
    ).filter((card) => {
      const place = seen.indexOf(kindOf(card));
      return place < 0 || seen.splice(place, 1).length === 0;
    });
    return { gems, passed, discard, rows: placed, hand: hand?.map(bareCard), handCount, unseen };
  });

  return (random) => {
    const sides = pairOf((owner): Side => {
      const { gems, passed, discard, rows, hand, handCount, unseen } = known[owner];
      const deck = options.shuffle ? shuffled(random, unseen) : [...unseen];
      const held = hand ?? deck.splice(0, handCount);
      return { gems, passed, deck, hand: held, discard, rows };
    });
    return {
      abilities: options.abilities,
      shuffle: false,
      starter,
      round,
      turn: seat,
      weather,
      sides,
      rounds,
    };
  };
}

// Cards of one shape keep the rules' hot loops on the engine's fast path.
const bareUnit = ({ id, name, effects, row, strength }: Unit): Unit => ({
  id,
  name,
  type: 'unit',
  effects,
  row,
  strength,
});
const bare = ({ id, name, effects }: Card): Card & { type: 'weather' } => ({
  id,
  name,
  type: 'weather',
  effects,
});
const bareCard = (card: Card): Card => (card.type === 'unit' ? bareUnit(card) : bare(card));

/** The seat that is to move. Throws once the match is over. */
function toMove(state: GwentState): Seat {
  const [seat] = phaseOf(state).toMove(state);
  if (seat === undefined) throw new RangeError('The match is over.');
  return seat;
}

/** The position after a move by the seat that is to move. The old position stays as it was. */
function play(state: GwentState, move: GwentMove): GwentState {
  const outcome = decide(state, toMove(state), move, noChance);
  if (isRefusal(outcome)) throw new RangeError(outcome.reason);
  return outcome.state;
}

/** What `expert` searches with. */
export const gwentModel = {
  imagine,
  toMove,
  legalMoves: (state: GwentState): GwentMove[] => legalMoves(state, toMove(state)),
  play,
  total: sideTotal,
  result,
};

/** The same model, in the shape that every game shares. */
export function modelFor(
  situation: GwentSituation,
  random: Random,
): ForwardModel<GwentState, GwentMove> {
  const deal = imagine(situation);
  return {
    imagine: () => deal(random),
    toMove: (state) => phaseOf(state).toMove(state),
    legalMoves,
    play: (state, _seat, move) => play(state, move),
    result,
  };
}
