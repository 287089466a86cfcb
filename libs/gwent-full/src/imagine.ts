import { otherSeat, type Pair, pairOf, type Random, type Seat, SEATS, shuffled } from '#two-seats';
import { byRow, type Card, cardSchema, isAgile, ROWS } from './card.js';
import { HAND_SIZE } from './deal.js';
import type { Choice } from './events.js';
import type { Loadout } from './loadout.js';
import type { GwentFullOptions } from './options.js';
import type { GwentFullState, Side } from './state.js';
import { kindOf, type Listed, type Sighting, unseenCards } from './unseen.js';
import type { GwentFullView } from './view.js';

/** All that a seat knows on its turn, its legal moves aside. */
export interface Knowledge {
  readonly seat: Seat;
  readonly view: GwentFullView;
  readonly options: GwentFullOptions;
}

/** Gives a function that deals whole positions, each of which would show this seat this view. */
export function imagine({ seat, view, options }: Knowledge): (random: Random) => GwentFullState {
  const { decks, shuffle } = options;
  if (!decks) throw new RangeError('A position cannot be imagined without both decks.');
  const inSight = positionInSight(seat, view, decks, shuffle);
  const unseen = unseenCards(
    decks,
    SEATS.flatMap((side) => sightingsOn(inSight, side)),
    pairOf((side) => {
      const { handCount, deckCount } = view.sides[side];
      const { hand, deck } = inSight.sides[side];
      return handCount - hand.length + deckCount - deck.length;
    }),
  );
  const offered = inSight.sides[seat].deck.map((card) => listedIn(decks[seat], card));
  const hidden = pairOf((side) =>
    side === seat ? ownDeck([...offered, ...unseen[side]]) : unseen[side].map(({ card }) => card),
  );

  return (random) => {
    const sides = pairOf((side): Side => {
      const known = inSight.sides[side];
      const deck = shuffle ? shuffled(random, hidden[side]) : [...hidden[side]];
      const drawn = deck.splice(0, view.sides[side].handCount - known.hand.length);
      return { ...known, deck, hand: [...known.hand, ...drawn] };
    });
    return { ...inSight, sides };
  };
}

/** The position with only the cards that the view shows. */
function positionInSight(
  seat: Seat,
  view: GwentFullView,
  decks: Pair<Loadout>,
  shuffle: boolean,
): GwentFullState {
  const { round, starter, rounds } = view;
  const pending = view.pending && withoutCards(view.pending);
  const sides = pairOf((side): Side => {
    const seen = view.sides[side];
    const rows = byRow((row) => seen.rows[row].units.map(bare));
    const picksFromDeck = pending?.from.zone === 'deck' && pending.from.seat === side;
    return {
      faction: decks[side].faction,
      leader: seen.leader,
      leaderUsed: seen.leaderUsed,
      gems: seen.gems,
      passed: seen.passed,
      redrawsLeft: seen.redrawsLeft,
      moves: 0,
      deck: (picksFromDeck && view.pending?.cards) || [],
      hand: seen.hand ?? seen.known,
      discard: seen.discard,
      rows,
      slots: byRow((row) => seen.rows[row].slot),
      agile: ROWS.flatMap((row) => rows[row].filter(isAgile).map(({ id }) => id)),
      shown: seen.known.map(({ id }) => id),
      peeked: [],
      held: null,
    };
  });
  const weather = view.weather.map((card) => ({ seat: card.seat, card: bare(card) }));
  // A seat that has a choice to make has already spent its turn.
  const playing = pending ? otherSeat(pending.seat) : seat;
  const turn = view.phase === 'redraw' ? (starter ?? seat) : playing;
  return { shuffle, round, starter, turn, weather, pending, sides, rounds };
}

/** Parsing drops the fields that a view adds to a card. */
const bare = (card: Card): Card => cardSchema.parse(card);

function withoutCards({ seat, reason, from, sourceId, step, waiting }: Choice): Choice {
  return { seat, reason, from, sourceId, step, waiting };
}

/** A spy that has been played lies on the other side from its owner. */
function sightingsOn({ sides, weather }: GwentFullState, seat: Seat): Sighting[] {
  const { deck, hand, discard, rows, slots } = sides[seat];
  const inWeather = weather.filter((set) => set.seat === seat).map(({ card }) => card);
  const played = [...discard, ...ROWS.flatMap((row) => rows[row].concat(slots[row] ?? []))];
  return [
    ...[...deck, ...hand, ...inWeather].map((card) => ({ card, owner: seat })),
    ...played.map((card) => ({
      card,
      owner: card.effects.includes('spy') ? otherSeat(seat) : seat,
    })),
  ];
}

function listedIn({ cards }: Loadout, card: Card): Listed {
  const kinds = cards.flatMap(({ count, ...face }) =>
    Array.from({ length: count }, () => kindOf({ id: card.id, ...face })),
  );
  return { card, place: kinds.lastIndexOf(kindOf(card)) };
}

/** Its order if it was not shuffled. A card that was dealt has come back, to the bottom. */
function ownDeck(cards: readonly Listed[]): Card[] {
  const cameBack = ({ place }: Listed): number => Number(place < HAND_SIZE);
  return cards
    .toSorted((one, other) => cameBack(one) - cameBack(other) || one.place - other.place)
    .map(({ card }) => card);
}
