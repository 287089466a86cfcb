import type { SavedDeck } from 'gemfall/client';
import { identity, reader } from '../session/identity.js';

/** A visitor has none, and is not made a player by asking. */
export async function savedDecks(): Promise<readonly SavedDeck[]> {
  return (await identity()).type === 'player' ? (await reader()).decks.list() : [];
}
