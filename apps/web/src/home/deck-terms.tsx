import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { NewMatch } from 'gemfall/client';
import type { Catalogue } from '../decks/catalogue.js';
import { deckOf, DeckPicker, useDeckChoice } from '../decks/deck-picker.js';
import type { Options } from '../presenter/presenter.js';
import { Checkbox, Choice } from '../ui/fields.js';
import { Explained } from '../ui/refusal.js';

export type Opponent = NonNullable<NewMatch['opponent']>;

export const isComputer = ({ type }: Opponent): boolean => type === 'computer';

interface Terms {
  readonly opponents: readonly Opponent[];
  readonly options: Options;
  readonly deck?: string;
}

interface DeckTerms {
  readonly fields: JSX.Element | null;
  readonly addTo: (terms: Terms) => Terms;
  /** The deck for a match against a stranger. */
  readonly ranked: () => string | undefined;
}

/** The decks' part of the form for a new match. It adds nothing for a game without a catalogue. */
export function useDeckTerms(catalogue: Catalogue | undefined): DeckTerms {
  const mine = useDeckChoice(catalogue);
  const [wanted, setWanted] = useState<string>();
  const [allowed, setAllowed] = useState(false);
  if (!catalogue) return { fields: null, addTo: (terms) => terms, ranked: () => undefined };

  const theirs = wanted ?? catalogue.decks.find(({ id }) => id !== mine.chosen?.id)?.id ?? '';
  const isUnranked = mine.chosen?.ranked === false;
  const anyDeck = allowed || isUnranked;
  return {
    addTo: ({ opponents, options }) => ({
      deck: deckOf(mine),
      opponents: opponents.map((one) => (isComputer(one) ? { ...one, deck: theirs } : one)),
      options: opponents.every(isComputer) ? options : { ...options, anyDeck },
    }),
    ranked() {
      if (isUnranked)
        throw new Explained('A rated match needs a ranked deck. Choose another deck.');
      return deckOf(mine);
    },
    fields: (
      <>
        <DeckPicker choice={mine} />
        <Choice
          label="The computer's deck"
          value={theirs}
          options={mine.offered}
          onChange={setWanted}
        />
        <Checkbox
          label="Allow unranked decks against a friend"
          checked={anyDeck}
          disabled={isUnranked}
          onChange={setAllowed}
        />
        {isUnranked && (
          <p class="hint">
            Your deck is not ranked, so a friend may bring any deck too, and the match is not rated.
          </p>
        )}
      </>
    ),
  };
}
