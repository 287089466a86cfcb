import { setTimeout as sleep } from 'node:timers/promises';
import { Inject } from '@nestjs/common';
import { Command, CommandBus, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { Database } from '#database';
import { Background } from '#kernel';
import { TOKEN_TRUST_MS } from '../../callers/tokens.js';
import { type Log, LOG } from '../../platform/log.js';
import { PlayerNames } from '../../players/player-names.js';
import { noSuchPlayer } from '../../players/read-player.query.js';
import { FinishErasure } from './finish-erasure.command.js';
import { leaveTombstone } from './tombstone.js';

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
    private readonly commands: CommandBus,
    private readonly background: Background,
    @Inject(LOG) private readonly log: Log,
  ) {}

  async execute({ id }: ErasePlayer): Promise<void> {
    if (!(await this.database.prisma.$transaction((into) => leaveTombstone(into, id))))
      throw noSuchPlayer();
    // The log outlives the database, so that `gemfall after-restore` can repeat this from it.
    this.log.info({ erasedPlayer: id }, 'A player was erased');
    this.names.forget(id);
    // Once no server trusts the token, the player can begin nothing more.
    await sleep(TOKEN_TRUST_MS);
    // If this fails the erasure is still due, so the caller need not hear of it.
    await this.background.run('erasures', () => this.commands.execute(new FinishErasure(id)));
  }
}
