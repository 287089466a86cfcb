import { Injectable } from '@nestjs/common';
import { Database } from '#database';
import { heldBy } from '#event-store';
import {
  type Action,
  isOver,
  isRefusal,
  type Match,
  type Rulebook,
  type Seat,
  SEATS,
} from '#match';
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
          actionOn: (match, rulebook) => leaving(match, seat, rulebook),
        });
        if (isRefusal(left) || !isOver(left)) allOver = false;
      }
    }
    return allOver;
  }
}

/** A match whose rules are not loaded cannot be written, and is left until they are. */
function leaving(match: Match, seat: Seat, rulebook: Rulebook): Action | null {
  if (isOver(match) || !rulebook.playable(match)) return null;
  return { type: match.progress.status === 'waiting' ? 'cancel' : 'resign', seat };
}
