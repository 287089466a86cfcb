import type { JSX } from 'preact';
import { usePlayerChanges } from '../identity/use-identity.js';
import { reader } from '../session/index.js';
import { Pending } from '../ui/pending.js';
import { Explained, isRefusal } from '../ui/refusal.js';
import { NEW_DECK } from '../ui/route.js';
import { useLoad } from '../ui/use-load.js';
import { Builder } from './builder.js';
import { type Catalogue, emptyDeck } from './catalogue.js';
import { deckSchema, type NamedDeck } from './deck.js';
import { deckInLink } from './link.js';
import './builder.css';

interface Props {
  readonly catalogue: Catalogue;
  readonly page: 'deck' | 'shared-deck';
  readonly id: string;
}

async function open({ catalogue, page, id }: Props): Promise<NamedDeck & { id?: string }> {
  if (page === 'shared-deck') return deckInLink(id);
  if (id === NEW_DECK) return emptyDeck(catalogue);
  try {
    const { name, deck } = await (await reader()).decks.read(id);
    return { id, name, deck: deckSchema.parse({ ...emptyDeck(catalogue).deck, ...deck }) };
  } catch (error) {
    if (!isRefusal(error, 'not-found', 'unauthenticated')) throw error;
    throw new Explained(
      'This deck has been deleted, or is another player\'s. Its owner can send a copy with "Share a copy by link".',
    );
  }
}

/** The builder, on a new deck, a saved one, or one that came in a link. */
export function BuilderPage(props: Props): JSX.Element {
  const { value, error } = useLoad(() => open(props), [usePlayerChanges()]);
  if (!value) return <Pending error={error} />;
  return <Builder catalogue={props.catalogue} openedAs={props.id} opened={value} />;
}
