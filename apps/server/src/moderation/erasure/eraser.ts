import { Injectable } from '@nestjs/common';
import { Database, type Statement } from '#database';
import { Background } from '#kernel';
import { Removals } from '../../tournaments/saga/removals.js';
import type { Commitment } from './commitment.js';
import { OpenMatches } from './open-matches.js';
import { eraseBelongings, ERASURE_LEASE_MS } from './tombstone.js';

const PAUSE_MS = 1000;
/** A request that was under way can still store something, so the work repeats for this long. */
const STRAGGLERS_MS = 30_000;

const LEASE: Statement = {
  name: 'lease-erasures',
  text: `
    UPDATE players SET erasure_due_at = now() + interval '${ERASURE_LEASE_MS} ms'
    WHERE id = ANY (ARRAY(
      SELECT id FROM players WHERE erasure_due_at <= now()
      ORDER BY erasure_due_at LIMIT 20 FOR UPDATE SKIP LOCKED
    ))
    RETURNING id`,
};

/** Does what follows a tombstone. The player's row says that it is owed, so no crash loses it. */
@Injectable()
export class Eraser {
  /** A feature in which a player takes part adds its own here. They are released in order. */
  private readonly commitments: readonly Commitment[];

  constructor(
    private readonly database: Database,
    private readonly background: Background,
    tournaments: Removals,
    matches: OpenMatches,
  ) {
    // Tournaments first, or the end of one match would start the next.
    this.commitments = [tournaments, matches];
    background.job({ task: 'erasures', everyMs: PAUSE_MS }, async () => {
      for (const { id } of await this.database.run<{ id: string }>(LEASE, []))
        await this.carryOn(id);
    });
  }

  /** Never rejects: what fails is logged, and falls due again. */
  carryOn(id: string): Promise<void> {
    const { prisma } = this.database;
    return this.background.run('erase', async () => {
      const settled = new Date(Date.now() - STRAGGLERS_MS);
      await eraseBelongings(prisma, id);
      let released = true;
      for (const commitment of this.commitments)
        if (!(await commitment.release(id))) released = false;
      if (!released) return;
      await prisma.player.updateMany({
        where: { id, erasedAt: { lt: settled } },
        data: { erasureDueAt: null },
      });
    });
  }
}
