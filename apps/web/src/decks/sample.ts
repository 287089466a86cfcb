import { deckToCsv } from 'gemfall/client';
import { type Catalogue, factionName } from './catalogue.js';
import { copyOf, type Deck } from './deck.js';

/** It shows the columns. With no copies, it leaves the deck ranked. */
const OWN_CARD = {
  ...{ name: 'A card of your own', type: 'unit', row: 'melee', strength: 3 },
  ...{ effects: ['tight-bond'], count: 0 },
};

/** The ready deck of a deck's faction, by its printed names, as a file to start from. */
export function sampleCsv({ faction }: Deck, catalogue: Catalogue): string {
  const { decks, leaders, cards } = catalogue;
  const ready = decks.find((one) => one.faction === faction) ?? decks[0];
  const deck = ready && copyOf(ready).deck;
  const listed = (deck?.cards ?? []).map(({ card, count }) => ({
    name: cards.find(({ id }) => id === card)?.name,
    count,
  }));
  return deckToCsv({
    faction: factionName(catalogue, deck?.faction),
    leader: leaders.find(({ id }) => id === deck?.leader)?.name,
    cards: [...listed, OWN_CARD],
  });
}
