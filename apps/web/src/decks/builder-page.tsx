import type { JSX } from 'preact';
import { usePlayerChanges } from '../identity/use-identity.js';
import { reader } from '../session/index.js';
import { Pending } from '../ui/pending.js';
import { Explained, isRefusal } from '../ui/refusal.js';
import { NEW_DECK } from '../ui/route.js';
import { useLoad } from '../ui/use-load.js';
import { Builder } from './builder.js';
import { type Catalogue, emptyDeck } from './catalogue.js';
import { completed, type Deck, draftSchema, type NamedDeck, parseJson } from './deck.js';
import { deckInLink } from './link.js';
import './builder.css';

interface Props {
  readonly catalogue: Catalogue;
  readonly page: 'deck' | 'shared-deck';
  readonly id: string;
}

/** The builder knows cards by id, so it has the server read any printed names. */
async function withIds(deck: object, catalogue: Catalogue): Promise<Deck> {
  const read = (await (await reader()).decks.check(deck)).deck ?? deck;
  const draft = draftSchema.parse(parseJson(JSON.stringify(read)));
  return completed(draft, emptyDeck(catalogue).deck, catalogue);
}

async function open({ catalogue, page, id }: Props): Promise<NamedDeck & { id?: string }> {
  if (page === 'shared-deck') return deckInLink(id);
  if (id === NEW_DECK) return emptyDeck(catalogue);
  try {
    const { name, deck } = await (await reader()).decks.read(id);
    return { id, name, deck: await withIds(deck, catalogue) };
  } catch (error) {
    if (!isRefusal(error, 'not-found', 'unauthenticated')) throw error;
    throw new Explained(
      'You have no saved deck at this link. If it is another player\'s, they can send a copy with "Share a copy by link".',
    );
  }
}

/** The builder, on a new deck, a saved one, or one that came in a link. */
export function BuilderPage(props: Props): JSX.Element {
  const { value, error } = useLoad(() => open(props), [usePlayerChanges()]);
  if (!value) return <Pending error={error} />;
  return <Builder catalogue={props.catalogue} openedAs={props.id} opened={value} />;
}
