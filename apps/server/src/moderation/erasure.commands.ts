import { setTimeout as sleep } from 'node:timers/promises';
import { Inject, Injectable } from '@nestjs/common';
import { Command, CommandBus, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { Database } from '#database';
import { Background, type DueTable, DueWork } from '#kernel';
import { type Action, hasLeft, isOver, isRefusal, type Match, seatOf } from '#match';
import { TOKEN_TRUST_MS } from '../http/tokens.js';
import { MatchWriter } from '../matches/match-writer.js';
import { type Log, LOG } from '../platform/log.js';
import { PlayerNames } from '../players/player-names.js';
import { noSuchPlayer } from '../players/read-player.query.js';
import { RemoveFromTournaments } from '../tournaments/saga/remove-player.command.js';
import { eraseBelongings, ERASURE_LEASE_MS, leaveTombstone } from './tombstone.js';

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

/** A request that was under way can still store something, so the work repeats for this long. */
const STRAGGLERS_MS = 30_000;

/**
 * Does what follows a tombstone: it ends everything in which others wait for the player. It is safe
 * to send twice, and on two servers at once. Gives false if it has to be sent again.
 */
export class FinishErasure extends Command<boolean> {
  constructor(readonly playerId: string) {
    super();
  }
}

@CommandHandler(FinishErasure)
export class FinishErasureHandler implements ICommandHandler<FinishErasure> {
  constructor(
    private readonly database: Database,
    private readonly commands: CommandBus,
    private readonly writer: MatchWriter,
  ) {}

  async execute({ playerId }: FinishErasure): Promise<boolean> {
    const { prisma } = this.database;
    const settled = new Date(Date.now() - STRAGGLERS_MS);
    await eraseBelongings(prisma, playerId);
    // Tournaments first, or the end of one match would start the next.
    await this.commands.execute(new RemoveFromTournaments(playerId, true));
    if (!(await this.leaveMatches(playerId))) return false;
    return (await prisma.player.count({ where: { id: playerId, erasedAt: { lt: settled } } })) > 0;
  }

  /** Resigns the running ones, and cancels the waiting ones. True if none is left. */
  private async leaveMatches(playerId: string): Promise<boolean> {
    const open = await this.database.prisma.matchSeat.findMany({
      where: { playerId, status: { in: ['waiting', 'playing'] } },
      select: { id: true },
    });
    let allLeft = true;
    for (const { id } of open) {
      const after = await this.writer.handle({
        matchId: id,
        actionOn: (match) => leaving(match, playerId),
      });
      if (isRefusal(after) || leaving(after, playerId)) allLeft = false;
    }
    return allLeft;
  }
}

function leaving(match: Match, playerId: string): Action | null {
  const seat = seatOf(match, playerId);
  if (seat === null || isOver(match) || hasLeft(match, seat)) return null;
  return { type: match.progress.status === 'waiting' ? 'cancel' : 'resign', seat };
}

const DUE: DueTable = { table: 'players', dueAt: 'erasure_due_at', leaseMs: ERASURE_LEASE_MS };

/** The tombstone says that the rest of an erasure is owed, so no crash loses it. */
@Injectable()
export class DueErasures {
  constructor(database: Database, commands: CommandBus, background: Background) {
    new DueWork(database, DUE).schedule(background, {
      task: 'erasures',
      everyMs: 1000,
      atOnce: 2,
      work: ({ id }) => commands.execute(new FinishErasure(id)),
    });
  }
}
