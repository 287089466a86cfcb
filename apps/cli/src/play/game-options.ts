import { existsSync } from 'node:fs';
import type { Seat } from '#client';
import { UserError } from '../failure.js';
import { readJsonFile } from '../text-file.js';
import type { PlayFlags } from './flags.js';

/** Leaves room for a pretty-printed list. Sent without its white space, it fits any request. */
const MOST_DECK_KIB = 64;

/** A deck as the user named it, and as the server is sent it. */
interface ChosenDeck {
  readonly source: string;
  readonly value: unknown;
}

/** A built-in deck by its id, or else the cards in a file. The rules say whether they are legal. */
async function chooseDeck(source: string, builtIn: readonly { id: string }[]): Promise<ChosenDeck> {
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
function placeInDeck(
  { source, value }: ChosenDeck,
  [index, field, item]: readonly string[],
): string {
  if (index === undefined) return `${source}: the deck`;
  const name: unknown = Array.isArray(value) && Reflect.get(Object(value[Number(index)]), 'name');
  const card = `card ${Number(index) + 1}${typeof name === 'string' && name.trim() ? ` (${name.slice(0, 40)})` : ''}`;
  if (field === undefined) return `${source}: ${card}`;
  return `${source}: ${card}: "${field}"${item === undefined ? '' : ` item ${Number(item) + 1}`}`;
}

/** A game's options as the flags give them, unchecked. */
interface ChosenOptions {
  readonly options: Record<string, unknown>;
  /** Says where the user wrote the value at a path into `options`. */
  placeOf(path: readonly string[]): string;
}

export async function chooseOptions(
  { option = [], deck, opponentDeck }: Pick<PlayFlags, 'option' | 'deck' | 'opponentDeck'>,
  builtIn: readonly { id: string }[],
  ownSeat: Seat | 'random' = 0,
): Promise<ChosenOptions> {
  const options = Object.fromEntries(option.map(nameAndValue));
  const decks: ChosenDeck[] = [];
  if (deck !== undefined || opponentDeck !== undefined) {
    for (const source of ownSeat === 1 ? [opponentDeck, deck] : [deck, opponentDeck]) {
      decks.push(await chooseDeck(source ?? builtIn[0]?.id ?? '', builtIn));
    }
    if (ownSeat === 'random' && decks[0]?.source !== decks[1]?.source)
      throw new UserError(
        'Here a deck belongs to its seat, so --seat random needs --deck and --opponent-deck to be the same.',
      );
    options.decks = decks.map(({ value }) => value);
  }
  return {
    options,
    placeOf([name = '', seat, ...rest]) {
      const chosen = name === 'decks' ? decks[Number(seat)] : undefined;
      return chosen ? placeInDeck(chosen, rest) : `--option ${name}`;
    },
  };
}

/** A value is JSON if it reads as JSON, so that `rounds=5` and `abilities=on-entry` both work. */
function nameAndValue(text: string): [string, unknown] {
  const [, name, value] = /^([^=]+)=(.*)$/s.exec(text) ?? [];
  if (name === undefined || value === undefined) {
    throw new UserError(`--option takes name=value, but got "${text}".`);
  }
  try {
    return [name, JSON.parse(value)];
  } catch {
    return [name, value];
  }
}
