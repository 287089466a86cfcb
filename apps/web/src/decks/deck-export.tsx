import type { JSX } from 'preact';
import { deckToCsv } from 'gemfall/client';
import { fileOf } from '../ui/file-of.js';
import type { NamedDeck } from './deck.js';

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
