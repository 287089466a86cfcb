import type { Decks } from '#match';
import { READY_DECKS } from '../catalogue/catalogue.js';
import { deckCatalogue, listedSchemas } from '../catalogue/listing.js';
import { type Loadout, loadoutSchema } from '../loadout.js';
import type { GwentFullOptions } from '../options.js';
import { deckAsMeant } from './as-meant.js';
import { checkDeck, deckSchema } from './check.js';

/** How each player brings a deck to full Gwent. */
export const decks: Decks<GwentFullOptions, Loadout> = {
  ready: Object.fromEntries(
    READY_DECKS.map(({ id, faction, leader, cards }) => [id, { faction, leader, cards }]),
  ),
  catalogue: deckCatalogue,
  schemas: { deck: deckSchema, loadout: loadoutSchema, ...listedSchemas },
  asMeant: deckAsMeant,
  check: checkDeck,
  admitsAny: ({ anyDeck }) => anyDeck,
  settle: (options, [first, second]) => ({ ...options, decks: [first, second] }),
};
