import { existsSync } from 'node:fs';
import { UserError } from '../failure.js';
import { readJsonFile } from '../json-file.js';

/** Leaves room for a pretty-printed list. Sent without its white space, it fits any request. */
const MOST_DECK_KIB = 64;

/** A deck as the user named it, and as the server is sent it. */
export interface ChosenDeck {
  readonly source: string;
  readonly value: unknown;
}

/** A built-in deck by its id, or else the cards in a file. The rules say whether they are legal. */
export async function chooseDeck(
  source: string,
  builtIn: readonly { id: string }[],
): Promise<ChosenDeck> {
  const ids = builtIn.map(({ id }) => id);
  if (ids.length === 0) throw new UserError('This game is played without decks.');
  if (ids.includes(source)) return { source, value: source };
  if (!existsSync(source)) {
    throw new UserError(`${source} is neither a file nor a built-in deck (${ids.join(', ')}).`);
  }
  const value = await readJsonFile(source, MOST_DECK_KIB);
  if (Array.isArray(value)) return { source, value };
  throw new UserError(`${source} must hold a list of cards: [{"name": …}, …].`);
}

/** Names the place of a fault as the deck's author knows it: `my.json: card 3 (Pikeman): row`. */
export function placeInDeck(
  { source, value }: ChosenDeck,
  [index, field, item]: readonly string[],
): string {
  if (index === undefined) return `${source}: the deck`;
  const name: unknown = Array.isArray(value) && Reflect.get(Object(value[Number(index)]), 'name');
  const card = `card ${Number(index) + 1}${typeof name === 'string' && name.trim() ? ` (${name.slice(0, 40)})` : ''}`;
  if (field === undefined) return `${source}: ${card}`;
  return `${source}: ${card}: "${field}"${item === undefined ? '' : ` item ${Number(item) + 1}`}`;
}
