import { Injectable } from '@nestjs/common';
import { Database } from '#database';
import { heldBy } from '#event-store';
import { type Action, isOver, isRefusal, type Match, type Seat, SEATS } from '#match';
import { MatchWriter } from '../../matches/match-writer.js';
import type { Commitment } from './commitment.js';

/** Resigns a player's running matches, and withdraws or declines the waiting ones. */
@Injectable()
export class OpenMatches implements Commitment {
  constructor(
    private readonly database: Database,
    private readonly writer: MatchWriter,
  ) {}

  async release(playerId: string): Promise<boolean> {
    let allOver = true;
    for (const seat of SEATS) {
      const open = await this.database.prisma.match.findMany({
        where: { ...heldBy(playerId, seat), status: { in: ['waiting', 'playing'] } },
        select: { id: true },
      });
      for (const { id } of open) {
        const left = await this.writer.carryOut({
          matchId: id,
          actionOn: (match) => leaving(match, seat),
        });
        if (isRefusal(left) || !isOver(left)) allOver = false;
      }
    }
    return allOver;
  }
}

function leaving(match: Match, seat: Seat): Action | null {
  if (isOver(match)) return null;
  return { type: match.progress.status === 'waiting' ? 'cancel' : 'resign', seat };
}
