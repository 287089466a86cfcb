import type { z } from 'zod';
import type { Decks, Game } from '#match';

/** The name by which the routes refer to each schema of a game to which players bring decks. */
const NAMES = {
  Deck: 'deck',
  ListedFaction: 'faction',
  ListedLeader: 'leader',
  ListedCard: 'card',
} satisfies Record<string, keyof Decks['schemas']>;

/** Under each of those names, the schemas of all such games. */
export function deckSchemas(games: readonly Game[]): [string, z.ZodType[]][] {
  return Object.entries(NAMES).map(([name, part]) => [
    name,
    games.flatMap(({ decks }) => decks?.schemas[part] ?? []),
  ]);
}
