import { useState } from 'preact/hooks';
import { browserStorage } from '../ui/storage.js';
import { type NamedDeck, withoutEmpties } from './deck.js';

export interface Draft extends NamedDeck {
  /** True if it differs from the deck that was opened, or last saved. */
  readonly changed: boolean;
  readonly change: (next: Partial<NamedDeck>) => void;
  readonly discard: () => void;
}

const keyOf = (id: string): string => `gemfall.draft.${id}`;
const textOf = ({ name, deck }: NamedDeck): string =>
  JSON.stringify({ name, deck: withoutEmpties(deck) });

export const forgetDraft = (id: string): void => browserStorage.remove(keyOf(id));

/** Work on a deck, which stays in this browser until it is saved or discarded. */
export function useDraft(id: string, original: NamedDeck): Draft {
  const [edited, setEdited] = useState(
    () => JSON.parse(browserStorage.get(keyOf(id)) ?? 'null') as NamedDeck | null,
  );
  const current = edited ?? original;
  return {
    ...current,
    changed: textOf(current) !== textOf(original),
    change(next) {
      const draft = { ...current, ...next };
      setEdited(draft);
      browserStorage.set(keyOf(id), textOf(draft));
    },
    discard() {
      setEdited(null);
      forgetDraft(id);
    },
  };
}
