import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { type Game, type Pair, type Seat, SEATS } from '#match';
import type { BroughtDeck } from './brought-decks.js';
import type { Report, SeatStanding } from './standings.js';

export interface DeckStanding extends SeatStanding {
  /** A built-in deck's id, or `custom`. */
  readonly deck: string;
}

/** How a deck did that went with its contestant from seat to seat. */
export interface BroughtDeckStanding extends Pick<SeatStanding, 'wins' | 'interval95'> {
  /** As `--deck` named it. */
  readonly deck: string;
  readonly contestant: Seat;
}

/** Empty unless the contestants' decks differ. */
export function broughtDeckStandings(
  brought: Pair<BroughtDeck>,
  { wins, interval95 }: Report,
): BroughtDeckStanding[] {
  if (isDeepStrictEqual(brought[0].loadout, brought[1].loadout)) return [];
  return SEATS.map((contestant) => ({
    deck: brought[contestant].source,
    contestant,
    wins: wins[contestant],
    interval95: interval95[contestant],
  }));
}

const decksSchema = z.array(z.object({ id: z.string(), cards: z.array(z.unknown()) })).default([]);

/** The built-in decks in a game's catalogue, if it has any. */
export function decksOf({ catalogue }: Game): z.infer<typeof decksSchema> {
  return decksSchema.parse(catalogue.decks);
}

/** A deck stays in its seat while the contestants swap. Empty unless the seats' decks differ. */
export function deckStandings(
  game: Game,
  options: object,
  bySeat: Pair<SeatStanding>,
): DeckStanding[] {
  const decks: unknown = Reflect.get(options, 'decks');
  if (decksOf(game).length === 0 || !Array.isArray(decks) || isDeepStrictEqual(decks[0], decks[1]))
    return [];
  return bySeat.map((standing) => ({
    deck:
      decksOf(game).find(({ cards }) => isDeepStrictEqual(cards, decks[standing.seat]))?.id ??
      'custom',
    ...standing,
  }));
}
