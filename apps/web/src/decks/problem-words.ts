import type { DeckCheck } from 'gemfall/client';
import { printable } from '#narration';
import type { Catalogue } from './catalogue.js';
import type { Deck } from './deck.js';

type Problem = DeckCheck['problems'][number];

/** The server says what a part of a deck "must" do. This names the part, in place of its pointer. */
export function sentenceOf({ pointer, detail }: Problem, deck: Deck, { cards }: Catalogue): string {
  const [part = 'deck', ...rest] = pointer.split('/').slice(1);
  if (part !== 'cards') return printable(`The ${[part, ...rest].join("'s ")} ${detail}.`);
  const [place, ...fields] = rest;
  if (place === undefined) return printable(`The deck ${detail}.`);
  const entry = deck.cards[Number(place)];
  const listed = cards.find(({ id }) => id === entry?.card);
  const name = listed?.name ?? entry?.name ?? entry?.card ?? `Card ${Number(place) + 1}`;
  const field = fields.filter((step) => !/^\d+$/.test(step)).join(' ');
  return printable(field ? `${name}: the ${field} ${detail}.` : `${name} ${detail}.`);
}
