import { Injectable } from '@nestjs/common';
import { CommandBus } from '@nestjs/cqrs';
import { Database, type Statement } from '#database';
import { Background } from '#kernel';
import { FinishErasure } from './finish-erasure.command.js';
import { ERASURE_LEASE_MS } from './tombstone.js';

const PAUSE_MS = 1000;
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
  constructor(
    private readonly database: Database,
    private readonly background: Background,
    private readonly commands: CommandBus,
  ) {
    background.job({ task: 'erasures', everyMs: PAUSE_MS }, async () => {
      for (const { id } of await this.database.run<{ id: string }>(LEASE, []))
        await this.carryOn(id);
    });
  }

  /** Never rejects: what fails is logged, and falls due again. */
  carryOn(id: string): Promise<void> {
    const { prisma } = this.database;
    return this.background.run('erase', async () => {
      if (await this.commands.execute(new FinishErasure(id)))
        await prisma.player.update({ where: { id }, data: { erasureDueAt: null } });
    });
  }
}
