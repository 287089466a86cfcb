// A state is written to the database with every move. Nearly all of it is cards that are as they
// were dealt, so each of those is written as its place in the list of both decks.
import { type Packer, type Pair, pairOf } from '#two-seats';
import { byRow, type Card, type Row } from './card.js';
import type { GwentFullState, Side } from './state.js';

/** A summoned or transformed card is written in full. */
type Pile = readonly (number | Card)[];

interface Packed extends Omit<GwentFullState, 'sides'> {
  readonly sides: Pair<SideOf<Pile>>;
}

/** Packs and unpacks the states of the match that began with this one. */
export function packerFor(initial: GwentFullState): Packer<GwentFullState> {
  const dealt = initial.sides.flatMap(({ deck }) => deck);
  const placeOf = new Map(dealt.map(({ id }, place) => [id, place]));
  const packCard = (card: Card): number | Card => {
    const place = placeOf.get(card.id);
    if (place === undefined) return card;
    const unchanged =
      dealt[place] === card || JSON.stringify(dealt[place]) === JSON.stringify(card);
    return unchanged ? place : card;
  };
  const pack = (cards: readonly Card[]): Pile => cards.map(packCard);
  const unpack = (pile: Pile): Card[] =>
    pile.flatMap((held) => (typeof held === 'number' ? (dealt[held] ?? []) : held));

  return {
    pack: (state): Packed => ({
      ...state,
      sides: pairOf((seat) => withPiles(state.sides[seat], pack)),
    }),
    unpack(json) {
      const packed = json as Packed;
      return { ...packed, sides: pairOf((seat) => withPiles(packed.sides[seat], unpack)) };
    },
  };
}

interface Piles<P> {
  readonly deck: P;
  readonly hand: P;
  readonly discard: P;
  readonly rows: Readonly<Record<Row, P>>;
}

type SideOf<P> = Omit<Side, keyof Piles<P>> & Piles<P>;

function withPiles<From, To>(side: SideOf<From>, convert: (pile: From) => To): SideOf<To> {
  return {
    ...side,
    deck: convert(side.deck),
    hand: convert(side.hand),
    discard: convert(side.discard),
    rows: byRow((row) => convert(side.rows[row])),
  };
}
