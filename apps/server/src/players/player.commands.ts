import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { Inject } from '@nestjs/common';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { Database, type Prisma } from '#database';
import { RateLimits } from '../http/caller.guard.js';
import type { Caller } from '../http/caller.js';
import { Problem } from '../http/problem.js';
import { hashOf, newToken, TOKEN_TRUST_MS, unknownToken } from '../http/tokens.js';
import { type Settings, SETTINGS } from '../platform/settings.js';
import { PlayerNames } from './player-names.js';
import type { IssuedToken, RegisteredPlayer } from './player.dto.js';
import { noSuchPlayer } from './read-player.query.js';
import { pauseSeatWebhooks } from './seat-webhooks.js';

/** Why nobody may simply sign up, for each GEMFALL_SIGNUP that says so. */
export const NO_GUESTS = {
  operator:
    "On this server only the operator creates players. Ask the operator for a player's token.",
  oidc: "On this server players sign in with the site's accounts. Send an ID token to POST /v1/sign-in.",
};

export class RegisterPlayer extends Command<RegisteredPlayer> {
  constructor(
    readonly name: string,
    readonly caller: Caller,
    readonly address: string,
  ) {
    super();
  }
}

@CommandHandler(RegisterPlayer)
export class RegisterPlayerHandler implements ICommandHandler<RegisterPlayer> {
  constructor(
    private readonly database: Database,
    private readonly limits: RateLimits,
    @Inject(SETTINGS) private readonly settings: Settings,
  ) {}

  async execute({ name, caller, address }: RegisterPlayer): Promise<RegisteredPlayer> {
    const { GEMFALL_SIGNUP: signUp } = this.settings;
    if (signUp !== 'open' && caller.type !== 'operator') {
      const code = caller.type === 'anonymous' ? 'unauthenticated' : 'forbidden';
      throw new Problem(code, NO_GUESTS[signUp]);
    }
    if (caller.type !== 'operator') await this.limits.countSignUp(address);
    const id = randomUUID();
    const token = newToken();
    const { prisma } = this.database;
    await prisma.$transaction([
      prisma.player.create({ data: { id, name } }),
      prisma.token.create({ data: { hash: hashOf(token), playerId: id } }),
    ]);
    return { id, name, token };
  }
}

/** Names are not in the log, so the new one shows in old matches too. */
export class RenamePlayer extends Command<void> {
  constructor(
    readonly id: string,
    readonly name: string,
  ) {
    super();
  }
}

@CommandHandler(RenamePlayer)
export class RenamePlayerHandler implements ICommandHandler<RenamePlayer> {
  constructor(
    private readonly database: Database,
    private readonly names: PlayerNames,
  ) {}

  async execute({ id, name }: RenamePlayer): Promise<void> {
    await this.database.prisma.$transaction(async (transaction) => {
      await markChanged(transaction, id);
      await transaction.player.update({ where: { id }, data: { name } });
    });
    this.names.forget(id);
  }
}

/** Ends all of a player's tokens, and leaves them this one. */
export class ReplaceToken extends Command<IssuedToken> {
  constructor(
    readonly playerId: string,
    /** A player's own, so that of two who race with one token only one gets its successor. */
    readonly currentHash?: string,
    readonly token = newToken(),
  ) {
    super();
  }
}

const inUse = (): Problem => Problem.invalidField('token', 'is in use. Make a new, random one');

function explainTaken(error: unknown): never {
  const isTaken = error instanceof Error && 'code' in error && error.code === 'P2002';
  throw isTaken ? inUse() : error;
}

@CommandHandler(ReplaceToken)
export class ReplaceTokenHandler implements ICommandHandler<ReplaceToken> {
  constructor(private readonly database: Database) {}

  async execute({ playerId, currentHash, token }: ReplaceToken): Promise<IssuedToken> {
    const hash = hashOf(token);
    await this.database.prisma.$transaction(async (transaction) => {
      if (currentHash !== undefined) await lockHolder(transaction, playerId, currentHash);
      await markChanged(transaction, playerId);
      await transaction.token.create({ data: { hash, playerId } }).catch(explainTaken);
      await transaction.token.deleteMany({ where: { playerId, hash: { not: hash } } });
      await pauseSeatWebhooks(transaction, playerId);
    });
    // Outwaits every server's trust, so that the old tokens are dead everywhere when this answers.
    await sleep(TOKEN_TRUST_MS);
    return { token };
  }
}

/**
 * Locks a player until the transaction ends, as all that gives or ends their tokens does. Refuses a
 * token that has ended meanwhile, though servers still trust it.
 */
export async function lockHolder(
  transaction: Prisma.TransactionClient,
  id: string,
  hash: string,
): Promise<void> {
  // A statement of its own, because a look beside it would see the tokens from before the wait.
  await transaction.$executeRaw`SELECT FROM players WHERE id = ${id}::uuid FOR UPDATE`;
  if ((await transaction.token.count({ where: { hash, playerId: id } })) === 0)
    throw unknownToken();
}

/**
 * Starts a change that every server has to notice, and locks the player until the transaction ends.
 * It goes by the database's clock, as the servers' poll does. An erased player is never changed.
 */
export async function markChanged(
  transaction: Prisma.TransactionClient,
  id: string,
): Promise<void> {
  const marked = await transaction.$executeRaw`
    UPDATE players SET changed_at = now() WHERE id = ${id}::uuid AND erased_at IS NULL`;
  if (marked === 0) throw noSuchPlayer();
}
