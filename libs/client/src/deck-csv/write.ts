import { csvFile, guarded } from '../csv.js';
import { CARD_COLUMNS, cellFor, DECK_COLUMNS } from './columns.js';

const fieldOf = (json: unknown, name: string): unknown => Reflect.get(Object(json), name);

/** `becomes row` is a field of `becomes`, and `becomes` alone stands for its name. */
function cellOf(json: unknown, column: string): string {
  const value = column.split(' ').reduce(fieldOf, json);
  if (typeof value === 'number') return String(value);
  if (Array.isArray(value)) return guarded(value.join(' '));
  const words = fieldOf(value, 'name') ?? value;
  return typeof words === 'string' ? cellFor(words) : '';
}

/**
 * A deck or a draft, as a file that a spreadsheet opens and `deckFromCsv` reads back. It has only
 * the columns in use. The faction and the leader stand beside the first card.
 */
export function deckToCsv(deck: object): string {
  const listed = fieldOf(deck, 'cards');
  const cards: unknown[] = Array.isArray(listed) && listed.length > 0 ? listed : [{}];
  const isUsed = (column: string): boolean => cards.some((card) => cellOf(card, column) !== '');
  // An empty cell for effects keeps a plain card of one's own apart from a namesake that has some.
  const used = CARD_COLUMNS.filter((one) => isUsed(one) || (one === 'effects' && isUsed('type')));
  const ofCards = used.includes('name') ? used : [...new Set(['card', ...used])];
  const ofDeck = DECK_COLUMNS.filter((column) => cellOf(deck, column) !== '');
  const columns = [...ofCards, ...ofDeck];
  const lines = cards.map((card, index) => [
    ...ofCards.map((column) => cellOf(card, column)),
    ...ofDeck.map((column) => (index === 0 ? cellOf(deck, column) : '')),
  ]);
  return csvFile([columns, ...lines]);
}
