// A saved deck is private, so a link carries the deck itself, after the `#` where no server sees it.
import { decode, encodeURL } from 'js-base64';
import { Explained } from '../ui/refusal.js';
import { sharedDeckLink } from '../ui/route.js';
import { type NamedDeck, namedDeckSchema, parseJson } from './deck.js';

export const linkTo = (named: NamedDeck): string =>
  sharedDeckLink(encodeURL(JSON.stringify(named)));

export function deckInLink(packed: string): NamedDeck {
  try {
    return namedDeckSchema.parse(parseJson(decode(packed)));
  } catch {
    throw new Explained(
      'This link to a deck is damaged. It may have been cut short, so ask for it again, or for the deck as a file.',
    );
  }
}
