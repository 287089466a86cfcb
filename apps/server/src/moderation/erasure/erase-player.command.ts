import { setTimeout as sleep } from 'node:timers/promises';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { Database } from '#database';
import { TOKEN_TRUST_MS } from '../../callers/tokens.js';
import { PlayerNames } from '../../players/player-names.js';
import { noSuchPlayer } from '../../players/read-player.query.js';
import { eraseBelongings } from './belongings.js';
import { Eraser, LEASE_MS } from './eraser.js';

const TOMBSTONE_NAME = 'Deleted player';

/** Logs hold a player's id and never the name, so a tombstone under that id leaves them whole. */
export class ErasePlayer extends Command<void> {
  constructor(readonly id: string) {
    super();
  }
}

@CommandHandler(ErasePlayer)
export class ErasePlayerHandler implements ICommandHandler<ErasePlayer> {
  constructor(
    private readonly database: Database,
    private readonly names: PlayerNames,
    private readonly eraser: Eraser,
  ) {}

  async execute({ id }: ErasePlayer): Promise<void> {
    await this.database.prisma.$transaction(async (transaction) => {
      // The column must be unique, and no token has this for its hash.
      const found = await transaction.$executeRaw`
        UPDATE players SET
          name = ${TOMBSTONE_NAME}, token_hash = 'erased:' || id, changed_at = now(),
          erased_at = coalesce(erased_at, now()), erasure_due_at = now() + ${`${LEASE_MS} ms`}::interval
        WHERE id = ${id}::uuid`;
      if (found === 0) throw noSuchPlayer();
      await eraseBelongings(transaction, id);
    });
    this.names.forget(id);
    // Once no server trusts the token, the player can begin nothing more.
    await sleep(TOKEN_TRUST_MS);
    await this.eraser.carryOn(id);
  }
}
