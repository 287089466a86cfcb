// A state is written to the database with every move. Nearly all of it is cards, which never
// change, so each is written as its place in the list of all fifty.
import { type Packer, pairOf } from '#two-seats';
import type { Card } from './card.js';
import { byRow } from './row.js';
import { type GwentState, type Side, stateWith } from './state.js';

type Places = readonly number[];

interface Packed extends Pick<GwentState, 'round' | 'turn' | 'rounds'> {
  readonly weather: readonly [seat: 0 | 1, card: number] | null;
  readonly sides: readonly [PackedSide, PackedSide];
}

interface PackedSide extends Pick<Side, 'gems' | 'passed'> {
  readonly piles: readonly [deck: Places, hand: Places, discard: Places];
  readonly rows: Readonly<Record<keyof Side['rows'], Places>>;
}

/** Packs and unpacks the states of the match that began with this one. */
export function packerFor(initial: GwentState): Packer<GwentState> {
  const cards = initial.sides.flatMap(({ deck }) => deck);
  const placeOf = new Map(cards.map(({ id }, place) => [id, place]));
  const place = ({ id }: Card): number => {
    const found = placeOf.get(id);
    if (found === undefined) throw new RangeError('Only a card from a deck can be packed.');
    return found;
  };
  const places = (pile: readonly Card[]): Places => pile.map(place);
  const pile = (held: Places): Card[] => held.flatMap((place) => cards[place] ?? []);

  return {
    pack: ({ round, turn, rounds, weather, sides }): Packed => ({
      round,
      turn,
      rounds,
      weather: weather && [weather.seat, place(weather.card)],
      sides: pairOf((seat) => {
        const { gems, passed, deck, hand, discard, rows } = sides[seat];
        return {
          gems,
          passed,
          piles: [places(deck), places(hand), places(discard)],
          rows: byRow((row) => places(rows[row])),
        };
      }),
    }),

    unpack(json) {
      const { round, turn, rounds, weather, sides } = json as Packed;
      const card = weather && cards[weather[1]];
      return stateWith(initial, {
        round,
        turn,
        rounds,
        weather: weather && card?.type === 'weather' ? { seat: weather[0], card } : null,
        sides: pairOf((seat) => {
          const {
            gems,
            passed,
            piles: [deck, hand, discard],
            rows,
          } = sides[seat];
          const units = byRow((row) => pile(rows[row]).filter((held) => held.type === 'unit'));
          return {
            gems,
            passed,
            deck: pile(deck),
            hand: pile(hand),
            discard: pile(discard),
            rows: units,
          };
        }),
      });
    },
  };
}
