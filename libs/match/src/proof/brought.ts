// Reads the decks in a log. They are written out there, so no catalogue is ever asked.
import type { Loadout } from '../decks.js';
import type { Setup } from '../events.js';
import type { Game } from '../game.js';
import { pairOf } from '../seat.js';
import { presetsDecks } from '../settle.js';
import { Departure, valid } from './departure.js';

/** The decks of a first event: one for each seat that is filled, and none for an open one. */
export function loadoutsIn(setup: Setup, game: Game): Setup['loadouts'] {
  if (!game.decks) return undefined;
  if (presetsDecks(game, setup.options)) throw new Departure('Its options must not hold decks.');
  return pairOf((seat) => {
    const loadout = setup.loadouts?.[seat] ?? null;
    const undecided = seat === 1 && setup.invitation && loadout === null;
    if (undecided || setup.seats[seat].type === 'open') return null;
    return loadoutIn(loadout, game, ['loadouts', String(seat)]) ?? null;
  });
}

/** The deck at a place in an event's data, if the game has decks. */
export function loadoutIn(json: unknown, { decks }: Game, place: string[]): Loadout | undefined {
  return decks && valid(decks.schemas.loadout, json, ['data', ...place]);
}
