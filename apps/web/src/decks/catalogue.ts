import type { GameInfo } from 'gemfall/client';
import type { NamedDeck } from './deck.js';

/** The game that each player brings a deck to. */
export const DECK_GAME = 'gwent-full';

type Listed = 'factions' | 'leaders' | 'cards' | 'perks' | 'abilities' | 'budget' | 'limits';

/** A game's entry in `GET /v1/games`, with all that a deck is built from. */
export type Catalogue = GameInfo & Required<Pick<GameInfo, Listed>>;

export function hasCatalogue(game: GameInfo): game is Catalogue {
  return game.id === DECK_GAME;
}

export function emptyDeck({ factions, leaders }: Catalogue): NamedDeck {
  const faction = factions[0]?.id ?? '';
  const leader = leaders.find((one) => one.faction === faction)?.id ?? '';
  return { name: 'My deck', deck: { faction, leader, cards: [] } };
}

/** A draft may have no faction yet. */
export function factionName({ factions }: Catalogue, id: unknown): string {
  return factions.find((faction) => faction.id === id)?.name ?? 'no faction';
}
