import { useState } from 'preact/hooks';
import { browserStorage } from '../ui/storage.js';
import { type NamedDeck, withoutEmpties } from './deck.js';

interface Kept extends NamedDeck {
  /** True once another deck has taken the place of the one that was opened, or last saved. */
  readonly replaced?: boolean;
}

export interface Draft extends Kept {
  /** True if it differs from the deck that was opened, or last saved. */
  readonly changed: boolean;
  readonly change: (next: Partial<Kept>) => void;
  readonly discard: () => void;
  readonly markSaved: () => void;
}

const keyOf = (id: string): string => `gemfall.draft.${id}`;
const textOf = ({ name, deck, replaced }: Kept): string =>
  JSON.stringify({ name, deck: withoutEmpties(deck), ...(replaced && { replaced }) });

export const forgetDraft = (id: string): void => browserStorage.remove(keyOf(id));

/** Work on a deck, which stays in this browser until it is saved or discarded. */
export function useDraft(id: string, original: NamedDeck): Draft {
  const [edited, setEdited] = useState(
    () => JSON.parse(browserStorage.get(keyOf(id)) ?? 'null') as Kept | null,
  );
  const current: Kept = edited ?? original;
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
    markSaved() {
      setEdited((draft) => draft && { ...draft, replaced: false });
      forgetDraft(id);
    },
  };
}
