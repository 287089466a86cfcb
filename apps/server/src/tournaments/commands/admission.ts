import { Injectable } from '@nestjs/common';
import { Database } from '#database';
import { type Game, isRefusal, type Refusal, refusal } from '#match';
import type { TournamentCommand } from '#tournament';
import type { Caller } from '../../callers/caller.js';
import { MatchQuota } from '../../matches/commands/match-quota.js';
import { SeatDecks } from '../../matches/commands/seat-decks.js';

const MOST_ORGANISED = 20;
const MOST_ENTERED = 50;

const overLimit = (reason: string): Refusal => ({
  ...refusal('rate-limited', reason),
  retryAfterSeconds: 60,
});

/** The checks on an organiser or an entrant that a tournament cannot make by itself. */
@Injectable()
export class Admission {
  constructor(
    private readonly database: Database,
    private readonly decks: SeatDecks,
    private readonly quota: MatchQuota,
  ) {}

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

  /** Their matches pass the quota by, so this is what bounds those. */
  async refusalToEnter(playerId: string): Promise<Refusal | null> {
    if (!this.quota.applies) return null;
    const where = { playerId, active: true };
    if ((await this.database.prisma.tournamentEntry.count({ where })) < MOST_ENTERED) return null;
    return overLimit(`You are in ${MOST_ENTERED} unfinished tournaments. Withdraw from one first.`);
  }

  async refusalToOrganise(caller: Caller): Promise<Refusal | null> {
    if (!this.quota.applies || caller.type === 'operator') return null;
    const where = { organiser: caller.id, status: { in: ['open', 'playing'] } };
    if ((await this.database.prisma.tournament.count({ where })) < MOST_ORGANISED) return null;
    return overLimit(`You organise ${MOST_ORGANISED} unfinished tournaments. Cancel one first.`);
  }
}
