import { Injectable } from '@nestjs/common';
import { type Game, isRefusal, type Refusal } from '#match';
import type { TournamentCommand } from '#tournament';
import { SeatDecks } from '../../matches/commands/seat-decks.js';

/** The checks on an entrant's deck, which a tournament cannot make by itself. */
@Injectable()
export class Admission {
  constructor(private readonly decks: SeatDecks) {}

  /** A player's entry, with the deck written out, so that no later edit of a saved deck changes it. */
  async entry(
    game: Game,
    options: object,
    { playerId, deck }: { playerId: string; deck?: unknown },
  ): Promise<TournamentCommand | Refusal> {
    const rankedOnly = !game.decks?.admitsAny(options);
    const asked = { deck, field: 'deck', ownerId: playerId, rankedOnly };
    const loadout = await this.decks.admit(game, asked);
    return isRefusal(loadout) ? loadout : { type: 'join', playerId, loadout: loadout ?? undefined };
  }
}
