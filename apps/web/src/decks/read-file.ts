import { GemfallError } from 'gemfall/client';
import { printable } from '#narration';
import { reader } from '../session/index.js';
import { Explained } from '../ui/refusal.js';
import type { Catalogue } from './catalogue.js';
import { type Deck, deckSchema, type NamedDeck, namedDeckSchema, parseJson } from './deck.js';
import { sentenceOf } from './problem-words.js';

const MOST_KB = 256;

/** A deck from a file. A CSV file that lists only cards is read under the present deck's banner. */
export async function readFile(
  file: File,
  present: Deck,
  catalogue: Catalogue,
): Promise<NamedDeck> {
  if (file.size > MOST_KB * 1024)
    throw new Explained(`That file is over ${MOST_KB} kB, which is too large to be a deck.`);
  const name = file.name.replace(/\.\w+$/, '');
  if (/\.json$/i.test(file.name)) return deckInJson(await file.text(), name);
  if (!/\.(csv|tsv|txt)$/i.test(file.name))
    throw new Explained(
      'Only JSON and CSV files can be imported. Save a spreadsheet as CSV first.',
    );
  return { name, deck: underItsFaction(await deckInCsv(file, present, catalogue), catalogue) };
}

/** Takes a deck alone, or with its name as `GET /v1/decks/{id}` gives it. */
function deckInJson(text: string, name: string): NamedDeck {
  const json = jsonIn(text);
  const named = namedDeckSchema.safeParse(json);
  if (named.success) return named.data;
  const bare = deckSchema.safeParse(json);
  if (bare.success) {
    const { name: given, faction, leader, cards } = bare.data;
    return { name: typeof given === 'string' ? given : name, deck: { faction, leader, cards } };
  }
  const place = bare.error.issues[0]?.path.join('/') ?? '';
  throw new Explained(
    `That file is not a deck, which has a faction, a leader and cards. ${place && `Check its ${printable(place)}.`}`,
  );
}

function jsonIn(text: string): unknown {
  try {
    return parseJson(text);
  } catch (error) {
    throw new Explained(`That file is not valid JSON. ${printable(String(error))}`);
  }
}

/** A card that can be shown is taken even if it is faulty, and the builder lists its problems. */
async function deckInCsv(file: File, present: Deck, catalogue: Catalogue): Promise<Deck> {
  const { deck, problems } = await (await reader()).decks.checkCsv(file).catch(explain);
  const read = deckSchema.safeParse({ ...present, ...deck });
  if (read.success) return read.data;
  const faults = problems
    .filter(({ line, prevents }) => line !== undefined && prevents === 'play')
    .map((problem) => sentenceOf(problem, { ...present, cards: [] }, catalogue));
  throw new Explained(`Nothing was imported. ${faults.join(' ')}`);
}

/** Only the server knows why a file cannot be read as a list of cards. */
function explain(error: unknown): never {
  if (!(error instanceof GemfallError) || ![400, 415, 422].includes(error.status)) throw error;
  throw new Explained(`Nothing was imported. ${printable(error.message)}`);
}

/** Moves a deck to the faction that its catalogue cards are of, if they agree on one. */
function underItsFaction(deck: Deck, { cards, leaders }: Catalogue): Deck {
  const listed = cards.filter(({ id }) => deck.cards.some(({ card }) => card === id));
  const factions = new Set(listed.map(({ faction }) => faction));
  factions.delete('neutral');
  const leader = leaders.find(({ faction }) => factions.has(faction));
  if (!leader || factions.size > 1 || factions.has(deck.faction)) return deck;
  return { ...deck, faction: leader.faction, leader: leader.id };
}
