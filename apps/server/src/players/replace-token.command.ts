import { setTimeout as sleep } from 'node:timers/promises';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { Database } from '#database';
import { hashOf, newToken, TOKEN_TRUST_MS, unknownToken } from '../callers/tokens.js';
import { Problem } from '../http/problem.js';
import { markChanged } from './mark-changed.js';
import type { IssuedToken } from './player.dto.js';
import { noSuchPlayer } from './read-player.query.js';
import { pauseSeatWebhooks } from './seat-webhooks.js';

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
    const tokenHash = hashOf(token);
    if (tokenHash === currentHash) throw inUse();
    await this.database.prisma.$transaction(async (transaction) => {
      const { count } = await transaction.player
        .updateMany({
          where: { id: playerId, tokenHash: currentHash, erasedAt: null },
          data: { tokenHash },
        })
        .catch(explainTaken);
      if (count === 0) throw currentHash === undefined ? noSuchPlayer() : unknownToken();
      await markChanged(transaction, playerId);
      await pauseSeatWebhooks(transaction, playerId);
    });
    // Outwaits every server's trust, so that the old token is dead everywhere when this answers.
    await sleep(TOKEN_TRUST_MS);
    return { token };
  }
}
