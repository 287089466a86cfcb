import type { JSX } from 'preact';
import { printable } from '#narration';
import { Refusal } from '../ui/refusal.js';
import { deckLink, NEW_DECK } from '../ui/route.js';
import type { DeckChoice } from './use-deck-choice.js';
import './deck-picker.css';

interface Props {
  readonly choice: DeckChoice;
  /** The link that the builder leads back to. */
  readonly invitation?: string;
}

/** Picks the deck to bring, for any form that takes one, and leads to the builder. */
export function DeckPicker({ choice, invitation }: Props): JSX.Element {
  const { offered, chosen, error, choose } = choice;
  const groups = [
    { label: 'Ready decks', decks: offered.filter(({ saved }) => !saved) },
    { label: 'Saved decks', decks: offered.filter(({ saved }) => saved) },
  ].filter(({ decks }) => decks.length > 0);
  return (
    <div class="deck-picker">
      <label>
        Your deck
        <select value={chosen?.id} onChange={({ currentTarget }) => choose(currentTarget.value)}>
          {groups.map(({ label, decks }) => (
            <optgroup key={label} label={label}>
              {decks.map(({ id, name, ranked }) => (
                <option key={id} value={id}>
                  {ranked ? printable(name) : `${printable(name)} (not ranked)`}
                </option>
              ))}
            </optgroup>
          ))}
        </select>
      </label>
      <a class="button" href={deckLink(NEW_DECK, invitation)}>
        Build a deck
      </a>
      <p class="hint">
        {chosen?.description}{' '}
        {chosen?.saved && <a href={deckLink(chosen.id, invitation)}>Edit it</a>}
      </p>
      <Refusal reason={error ?? null} />
    </div>
  );
}
