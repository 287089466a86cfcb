import { type DeckCheck, GemfallError } from 'gemfall/client';
import { printable } from '#narration';
import { reader } from '../session/index.js';
import { Explained } from '../ui/refusal.js';
import type { Catalogue } from './catalogue.js';
import { completed, type Deck, draftSchema, type NamedDeck, parseJson } from './deck.js';
import { sentenceOf } from './problem-words.js';

const MOST_KB = 256;
const MOST_FAULTS_SHOWN = 5;

/** What the server made of a file. */
type Reading = Required<DeckCheck> & { readonly name?: string };

/** A deck from a file. One that lists only cards is read under the present deck's banner. */
export async function readFile(
  file: File,
  present: Deck,
  catalogue: Catalogue,
): Promise<NamedDeck> {
  if (file.size > MOST_KB * 1024)
    throw new Explained(`That file is over ${MOST_KB} kB, which is too large to be a deck.`);
  const { name, deck, problems } = await readingOf(file).catch(explain);

  // The builder cannot mend a card, and would draw a misspelt one as a blank.
  const faults = problems
    .filter(({ pointer, prevents }) => prevents === 'play' && pointer.startsWith('/cards/'))
    .map((problem) => sentenceOf(problem, deck, catalogue));
  if (faults.length > 0) {
    const more = faults.splice(MOST_FAULTS_SHOWN).length;
    throw notImported(`${faults.join(' ')}${more > 0 ? ` And ${more} more.` : ''}`);
  }
  const { faction, leader, cards }: Record<string, unknown> = { ...deck };
  const draft = draftSchema.safeParse(parseJson(JSON.stringify({ faction, leader, cards })));
  if (!draft.success)
    throw notImported(`Check the deck's ${String(draft.error.issues[0]?.path[0])}.`);
  return {
    name: name ?? file.name.replace(/\.\w+$/, ''),
    deck: completed(draft.data, present, catalogue),
  };
}

async function readingOf(file: File): Promise<Reading> {
  const { decks } = await reader();
  if (/\.(csv|tsv|txt)$/i.test(file.name)) return decks.checkCsv(file);
  if (!/\.json$/i.test(file.name))
    throw new Explained(
      'Only JSON and CSV files can be imported. Save a spreadsheet as CSV first.',
    );
  // A deck alone, or with its name as `GET /v1/decks/{id}` gives it.
  const json: Record<string, unknown> = { ...jsonIn(await file.text()) };
  const { name, deck = json } = json;
  if (typeof deck !== 'object' || deck === null || !('cards' in deck))
    throw new Explained('That file is not a deck, which has a faction, a leader and cards.');
  return { deck, ...(await decks.check(deck)), ...(typeof name === 'string' && { name }) };
}

function jsonIn(text: string): object {
  try {
    return parseJson(text) ?? {};
  } catch (error) {
    throw new Explained(`That file is not valid JSON. ${printable(String(error))}`);
  }
}

const notImported = (why: string): Explained =>
  new Explained(`Nothing was imported. ${printable(why)}`);

/** Only the server knows why a file cannot be read as a list of cards. */
function explain(error: unknown): never {
  if (!(error instanceof GemfallError) || ![400, 415, 422].includes(error.status)) throw error;
  throw notImported(error.message);
}
