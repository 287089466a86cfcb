// Finds the deck that a user names: a ready one, a file, or one that they have saved.
import { existsSync } from 'node:fs';
import {
  type AnyMatch,
  type DeckCatalogue,
  deckFromCsv,
  type GameInfo,
  type GemfallClient,
  type SavedDeck,
  UnreadableCsv,
} from '#client';
import { UserError } from '../failure.js';
import { readJsonFile, readTextFile } from '../text-file.js';

// Reads the file of a deck that a player brings, for every command that takes one.

const MOST_DECK_KIB = 256;

/** A deck as the user named it, and as it is checked. */
export interface FoundDeck {
  readonly source: string;
  readonly value: object;
  /** Its own name, if it has one. */
  readonly name?: string;
  /** For CSV, the line of each card. */
  readonly lines?: readonly number[];
}

const fieldOf = (json: unknown, name: string): unknown => Reflect.get(Object(json), name);

const isObject = (json: unknown): json is object =>
  typeof json === 'object' && json !== null && !Array.isArray(json);

export const isCsv = (path: string): boolean => /\.(csv|tsv|txt)$/i.test(path);

export async function readDeckFile(source: string, catalogue: DeckCatalogue): Promise<FoundDeck> {
  if (!isCsv(source)) return deckInJson(source, await readJsonFile(source, MOST_DECK_KIB));
  const text = await readTextFile(source, MOST_DECK_KIB);
  try {
    const { deck, lines } = deckFromCsv(text, catalogue);
    return { source, value: deck, lines };
  } catch (error) {
    throw error instanceof UnreadableCsv ? new UserError(`${source}: ${error.message}`) : error;
  }
}

/** Takes a deck alone, or with its name as the browser and the API give it. */
function deckInJson(source: string, json: unknown): FoundDeck {
  const value = fieldOf(json, 'deck') ?? json;
  const name = fieldOf(json, 'name');
  if (isObject(value)) return { source, value, ...(typeof name === 'string' && { name }) };
  throw new UserError(`${source} must hold a deck: {"faction": …, "leader": …, "cards": […]}.`);
}

/** Names the place of a fault as the deck's author knows it: `my.csv: line 3 (Pikeman): "row"`. */
export function placeInFound({ source, value, lines }: FoundDeck, path: readonly string[]): string {
  const [field, index, ...rest] = path;
  const cards = fieldOf(value, 'cards');
  const isInList = field === 'cards' && Array.isArray(cards);
  if (field === undefined || (isInList && index === undefined)) return `${source}: the deck`;
  if (!isInList) return `${source}: ${lines ? 'the column ' : ''}"${path.join(' ')}"`;

  const entry = fieldOf(cards, String(index));
  const name = fieldOf(entry, 'name') ?? fieldOf(entry, 'card');
  const line = lines?.[Number(index)];
  const where = line ? `line ${line}` : `card ${Number(index) + 1}`;
  const card = typeof name === 'string' && name.trim() ? `${where} (${name.slice(0, 40)})` : where;
  if (rest.length === 0) return `${source}: ${card}`;
  const item = /^\d+$/.test(rest.at(-1) ?? '') ? ` item ${Number(rest.pop()) + 1}` : '';
  return `${source}: ${card}: "${rest.join(' ')}"${item}`;
}

/** One of a deck's problems as a sentence. */
export function problemLine(deck: FoundDeck, problem: { pointer: string; detail: string }): string {
  if (deck.lines && problem.pointer === '/leader' && fieldOf(deck.value, 'leader') === undefined)
    return `${deck.source} names no leader. Add a line "Leader: NAME", or give --leader to gemfall deck.`;
  return `${placeInFound(deck, problem.pointer.split('/').slice(1))} ${problem.detail}.`;
}

/** In the other games, whoever creates a match sets both decks among its options. */
export function bringsDecks(game: GameInfo): boolean {
  return (game.factions ?? []).length > 0;
}

/** A ready deck by its id, else a file, else one of the player's saved decks. */
export async function findDeck(
  client: GemfallClient<AnyMatch>,
  game: GameInfo,
  source: string,
): Promise<FoundDeck> {
  const ready = game.decks.find(({ id }) => id === source);
  if (ready) {
    const { name, faction, leader, cards } = ready;
    return { source, name, value: { faction, leader, cards } };
  }
  if (existsSync(source)) return readDeckFile(source, game);

  const { name, deck } = await findSaved(client, source, [
    `${source} is not a file, a ready deck or one of your saved decks.`,
    `Ready decks: ${game.decks.map(({ id }) => id).join(', ')}.`,
  ]);
  return { source, name, value: deck };
}

/** By its id, or by its name if no other has that. */
export async function findSaved(
  client: GemfallClient<AnyMatch>,
  source: string,
  ifMissing = [`${source} is not one of your saved decks.`],
): Promise<SavedDeck> {
  const saved = await client.decks.list();
  const [found, ...namesakes] = saved.filter(({ id, name }) => id === source || name === source);
  if (!found) {
    const names = saved.map(({ name }) => name).join(', ');
    throw new UserError([...ifMissing, ...(names ? [`Saved decks: ${names}.`] : [])]);
  }
  if (namesakes.length === 0) return found;
  const ids = [found, ...namesakes].map(({ id }) => id);
  throw new UserError([`Several of your decks are called ${source}. Give the id of one:`, ...ids]);
}

/** The API allows namesakes, but neither could then be found by its name. */
export async function refuseTakenName(
  client: GemfallClient<AnyMatch>,
  wanted: string,
): Promise<void> {
  const taken = (await client.decks.list()).find(({ name }) => name === wanted.trim());
  if (!taken) return;
  throw new UserError([
    `You already have a deck called ${taken.name}.`,
    `Overwrite it with --replace ${taken.id}, or give another name with --as.`,
  ]);
}
