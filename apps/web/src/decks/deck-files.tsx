// A deck to and from a file.
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { type DeckCheck, deckToCsv, GemfallError } from 'gemfall/client';
import { printable } from '#narration';
import { reader } from '../session/identity.js';
import { fileOf } from '../ui/download.js';
import { Explained, Refusal } from '../ui/refusal.js';
import { useAction } from '../ui/use-action.js';
import { type Catalogue, factionName } from './catalogue.js';
import { completed, copyOf, type Deck, draftSchema, type NamedDeck, parseJson } from './deck.js';
import { sentenceOf } from './verdict.js';

export function DeckExport({ name, deck }: NamedDeck): JSX.Element {
  const json = JSON.stringify({ name, ...deck }, null, 2);
  return (
    <div class="actions">
      <a class="button" href={fileOf('application/json', json)} download={`${name}.json`}>
        Export JSON
      </a>
      <a class="button" href={fileOf('text/csv', deckToCsv(deck))} download={`${name}.csv`}>
        Export CSV
      </a>
    </div>
  );
}

const MOST_KB = 256;
const MOST_FAULTS_SHOWN = 5;

/** What the server made of a file. */
type Reading = Required<DeckCheck> & { readonly name?: string };

/** A deck from a file. One that lists only cards is read under the present deck's banner. */
async function readFile(file: File, present: Deck, catalogue: Catalogue): Promise<NamedDeck> {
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

/** It shows the columns. With no copies, it leaves the deck ranked. */
const OWN_CARD = {
  ...{ name: 'A card of your own', type: 'unit', row: 'melee', strength: 3 },
  ...{ effects: ['tight-bond'], count: 0 },
};

/** The ready deck of a deck's faction, by its printed names, as a file to start from. */
function sampleCsv({ faction }: Deck, catalogue: Catalogue): string {
  const { decks, leaders, cards } = catalogue;
  const ready = decks.find((one) => one.faction === faction) ?? decks[0];
  const deck = ready && copyOf(ready).deck;
  const listed = (deck?.cards ?? []).map(({ card, count }) => ({
    name: cards.find(({ id }) => id === card)?.name,
    count,
  }));
  return deckToCsv({
    faction: factionName(catalogue, deck?.faction),
    leader: leaders.find(({ id }) => id === deck?.leader)?.name,
    cards: [...listed, OWN_CARD],
  });
}

interface DeckImportProps {
  readonly catalogue: Catalogue;
  readonly deck: Deck;
  readonly onImport: (named: NamedDeck) => void;
}

/** Reads a deck from a file, or says why it cannot. */
export function DeckImport({ catalogue, deck, onImport }: DeckImportProps): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  const action = useAction();
  const read = (input: HTMLInputElement): void => {
    const file = input.files?.[0];
    if (file) action.run(async () => onImport(await readFile(file, deck, catalogue)));
    // So that the same file can be picked again once it has been mended.
    input.value = '';
  };
  return (
    <>
      <button class="plain" aria-disabled={action.busy} onClick={() => field.current?.click()}>
        Import JSON or CSV
      </button>
      <input ref={field} type="file" hidden onChange={({ currentTarget }) => read(currentTarget)} />
      <a
        class="plain"
        href={fileOf('text/csv', sampleCsv(deck, catalogue))}
        download="Sample deck.csv"
      >
        Download a sample CSV
      </a>
      <Refusal reason={action.refusal} />
    </>
  );
}
