// What has been played says much about what is left, and about who is playing it.
import { fraction, type Random, type Seat, shuffled } from '#two-seats';
import type { CardGame, CardOf, Habit, Position } from './card-game.js';
import type { Reading } from './judge.js';

/** People do the unexpected, so no card is taken to be surely in a hand, or surely not. */
const DOUBT = 0.02;

/** The position with a seat's unseen cards dealt again, each to the hand as the reading suggests. */
export function redealt<State extends Position>(
  game: CardGame<State, unknown>,
  state: State,
  seat: Seat,
  { held }: Reading,
  random: Random,
): State {
  if (!game.isShuffled) return state;
  const { hand, deck } = state.sides[seat];
  const known = hand.filter((card) => game.isKnown(state, seat, card));
  // The cards race for the hand, each arriving after a random wait that suits its chance.
  const wait = (card: CardOf<State>): number => {
    const chance = DOUBT + (1 - 2 * DOUBT) * (held[game.sortOf(card)] ?? 0.5);
    return Math.log1p(-fraction(random)) / Math.log1p(-chance);
  };
  const unseen = [...hand.filter((card) => !known.includes(card)), ...deck]
    .map((card) => ({ card, wait: wait(card) }))
    .sort((one, other) => one.wait - other.wait)
    .map(({ card }) => card);
  const drawn = unseen.splice(0, hand.length - known.length);
  const holding = { hand: [...known, ...drawn], deck: shuffled(random, unseen) };
  return game.withHolding(state, seat, holding);
}

/** Of the opponents who are no beginners, this share is careful. The rest play as the judge would. */
const CAREFUL = 0.3;
/** Steps of this size around a circle cover it evenly, however few they are. */
const GOLDEN_STEP = (Math.sqrt(5) - 1) / 2;

/** Gives one imagined opponent after another, of each kind as often as the reading suggests. */
export function opponents<State extends Position, M>(
  game: CardGame<State, M>,
  { beginner }: Reading,
  judicious: Habit<State, M>,
  random: Random,
): () => Habit<State, M> {
  let place = fraction(random);
  return () => {
    place = (place + GOLDEN_STEP) % 1;
    if (place < beginner) return game.beginner(random);
    return place < beginner + CAREFUL * (1 - beginner) ? game.careful(random) : judicious;
  };
}
