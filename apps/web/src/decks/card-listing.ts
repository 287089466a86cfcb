import type { Face } from '../cards/face.js';
import type { Catalogue } from './catalogue.js';
import { type CardKey, countOf, type Deck, type Entry } from './deck.js';

/** A card that the builder can show, and how many of it the deck has. */
export interface CardListing {
  readonly key: CardKey;
  readonly face: Face;
  /** A unit's row, or else the card's type. */
  readonly place: string;
  readonly count: number;
  /** True if the deck has an entry for it, even one that has fallen to 0. */
  readonly listed: boolean;
  /** Absent for a card of one's own. */
  readonly printed?: Catalogue['cards'][number];
}

type Printed = 'card' | 'name' | 'type' | 'row' | 'strength' | 'effects' | 'group' | 'musters';

/** As much as can be drawn of a card of one's own, which may be unfinished. */
function faceOf(entry: Pick<Entry, Printed>): Face {
  const { card, name, type, row, strength, effects, group, musters } = entry;
  return {
    name: name ?? card ?? 'Unnamed card',
    type: type === 'weather' || type === 'special' ? type : 'unit',
    effects: effects ?? [],
    row,
    strength,
    group,
    musters,
  };
}

const placeOf = ({ row, type }: Face): string => row ?? type;

/** The deck's own cards, and then the whole catalogue. */
export function linesOf(deck: Deck, { cards }: Catalogue): CardListing[] {
  const own = deck.cards.flatMap((entry, key) => {
    if (cards.some(({ id }) => id === entry.card)) return [];
    const face = { ...faceOf(entry), becomes: entry.becomes && faceOf(entry.becomes) };
    return { key, face, place: placeOf(face), count: countOf(entry), listed: true };
  });
  const catalogued = cards.map((printed) => {
    const entries = deck.cards.filter(({ card }) => card === printed.id);
    const count = entries.reduce((sum, entry) => sum + countOf(entry), 0);
    return {
      key: printed.id,
      face: printed,
      place: placeOf(printed),
      count,
      listed: entries.length > 0,
      printed,
    };
  });
  return [...own, ...catalogued];
}

export function isOfAnotherFaction({ printed }: CardListing, { faction }: Deck): boolean {
  return printed !== undefined && printed.faction !== faction && printed.faction !== 'neutral';
}

export const cardsIn = (lines: readonly CardListing[]): number =>
  lines.reduce((sum, { count }) => sum + count, 0);

export const strengthIn = (lines: readonly CardListing[]): number =>
  lines.reduce((sum, { count, face }) => sum + count * (face.strength ?? 0), 0);
