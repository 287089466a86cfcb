import { useState } from 'preact/hooks';
import { usePlayerChanges } from '../identity/use-identity.js';
import { Explained } from '../ui/refusal.js';
import { useLoad } from '../ui/use-load.js';
import { browserStorage } from '../ui/storage.js';
import { type Catalogue, factionName } from './catalogue.js';
import { savedDecks } from './saved-decks.js';

const LAST_DECK = 'gemfall.deck';

export interface OfferedDeck {
  /** What a request's `deck` takes. */
  readonly id: string;
  readonly name: string;
  readonly description: string;
  readonly ranked: boolean;
  readonly saved: boolean;
}

export interface DeckChoice {
  readonly offered: readonly OfferedDeck[];
  /** Undefined while the saved decks load, and for a game that takes no deck. */
  readonly chosen: OfferedDeck | undefined;
  /** Why the saved decks are not among those offered. */
  readonly error: string | undefined;
  readonly choose: (id: string) => void;
}

/** Makes a deck the one that is offered first from now on. */
export const rememberDeck = (id: string): void => void browserStorage.set(LAST_DECK, id);

/** A request must never go with another deck than the one that the player is about to be shown. */
export function deckOf({ chosen }: DeckChoice): string {
  if (!chosen) throw new Explained('Your decks are still loading. Try again in a moment.');
  return chosen.id;
}

/** The deck that a player brings: a ready one or a saved one. `DeckPicker` shows it. */
export function useDeckChoice(catalogue: Catalogue | undefined): DeckChoice {
  const [wanted, setWanted] = useState(() => browserStorage.get(LAST_DECK));
  const { value, error } = useLoad(
    async () => catalogue && savedDecks(),
    [catalogue, usePlayerChanges()],
  );
  const choose = (id: string): void => {
    setWanted(id);
    rememberDeck(id);
  };
  if (!catalogue) return { offered: [], chosen: undefined, error, choose };

  const ready = catalogue.decks.map(({ id, name = id, description }) => ({
    id,
    name,
    description,
    ranked: true,
    saved: false,
  }));
  const saved = (value ?? []).map(({ id, name, deck, ranked }) => {
    const description = `Your own deck, of ${factionName(catalogue, deck.faction)}.`;
    return { id, name, description, ranked, saved: true };
  });
  const offered = [...ready, ...saved];
  const isLoading = wanted !== null && !value && !error;
  const chosen = offered.find(({ id }) => id === wanted) ?? (isLoading ? undefined : ready[0]);
  return { offered, chosen, error, choose };
}
