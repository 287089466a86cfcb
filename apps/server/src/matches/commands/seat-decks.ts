import { Injectable } from '@nestjs/common';
import {
  type Game,
  isRefusal,
  type Loadout,
  type Pair,
  playerIn,
  type Refusal,
  SEATS,
} from '#match';
import type { Caller } from '../../callers/caller.js';
import { type AskedDeck, BroughtDecks } from '../../decks/brought-decks.js';
import type { NewMatch } from '../dto/new-match.dto.js';
import type { Seating } from './seating.js';

/** Says which deck a seat enters a match with, or why it may not. */
@Injectable()
export class SeatDecks {
  constructor(private readonly brought: BroughtDecks) {}

  /** Null for a game without decks. */
  async admit(game: Game, asked: AskedDeck): Promise<Loadout | null | Refusal> {
    if (!game.decks && asked.deck === undefined) return null;
    return this.brought.loadoutFor(game, asked);
  }

  /** The decks of the seats that a new match fills at once. Undefined for a game without decks. */
  async atCreation(
    game: Game,
    asked: Pair<AskedDeck | null>,
  ): Promise<Pair<Loadout | null> | undefined | Refusal> {
    const loadouts: [Loadout | null, Loadout | null] = [null, null];
    for (const seat of SEATS) {
      const loadout = asked[seat] && (await this.admit(game, asked[seat]));
      if (isRefusal(loadout)) return loadout;
      loadouts[seat] = loadout;
    }
    return game.decks && loadouts;
  }
}

/** What a new match's request asks for each seat. Null for a seat whose player has yet to join. */
export function decksAskedIn(
  request: NewMatch,
  { seats, fields }: Seating,
  { caller, admitsAny }: { caller: Caller; admitsAny: boolean },
): Pair<AskedDeck | null> {
  if (caller.type === 'operator') {
    const given = (seat: 0 | 1): AskedDeck => ({
      deck: request.seats?.[seat].deck,
      field: `${fields[seat]}.deck`,
      ownerId: playerIn(seats[seat]),
      rankedOnly: false,
    });
    return [given(0), given(1)];
  }
  const own = { deck: request.deck, field: 'deck', ownerId: caller.id, rankedOnly: false };
  return seats[1].type === 'computer'
    ? [own, { ...own, deck: request.opponent?.deck, field: 'opponent.deck' }]
    : [{ ...own, rankedOnly: !admitsAny }, null];
}
