import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { fileOf } from '../ui/file-of.js';
import { Refusal } from '../ui/refusal.js';
import { useAction } from '../ui/use-action.js';
import type { Catalogue } from './catalogue.js';
import type { Deck, NamedDeck } from './deck.js';
import { readFile } from './read-file.js';
import { sampleCsv } from './sample.js';

interface Props {
  readonly catalogue: Catalogue;
  readonly deck: Deck;
  readonly onImport: (named: NamedDeck) => void;
}

/** Reads a deck from a file, or says why it cannot. */
export function DeckImport({ catalogue, deck, onImport }: Props): JSX.Element {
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
