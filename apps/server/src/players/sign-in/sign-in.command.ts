import { randomInt, randomUUID } from 'node:crypto';
import { Inject } from '@nestjs/common';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { Prisma } from '#database';
import { RateLimits, refusalFor } from '../../http/caller.guard.js';
import type { Caller, Player } from '../../http/caller.js';
import { Problem } from '../../http/problem.js';
import { hashOf, newToken, suspension } from '../../http/tokens.js';
import { type Settings, SETTINGS } from '../../platform/settings.js';
import { PlayerLocks } from '../player-locks.js';
import { lockHolder, NO_GUESTS } from '../player.commands.js';
import type { RegisteredPlayer } from '../player.dto.js';
import { type Identity, IdentityProvider } from './identity-provider.js';
import type { SignInRequest } from './sign-in.dto.js';

type Transaction = Prisma.TransactionClient;

interface Account {
  readonly id: string;
  readonly name: string;
  readonly suspendedAt: Date | null;
}

/** Gives a new token to the player with an identity, who is first created or linked if need be. */
export class SignIn extends Command<RegisteredPlayer> {
  constructor(
    readonly request: SignInRequest,
    readonly caller: Caller,
    readonly address: string,
  ) {
    super();
  }
}

@CommandHandler(SignIn)
export class SignInHandler implements ICommandHandler<SignIn> {
  constructor(
    private readonly provider: IdentityProvider,
    private readonly locks: PlayerLocks,
    private readonly limits: RateLimits,
    @Inject(SETTINGS) private readonly settings: Settings,
  ) {}

  async execute(command: SignIn): Promise<RegisteredPlayer> {
    const { request, caller } = command;
    if (request.link && caller.type !== 'player') throw Problem.from(refusalFor(caller));
    const identity = await this.provider.identityIn(request.idToken);
    // Of two first sign-ins at once, the second then finds the player that the first made.
    return this.locks.holdingIdentity(identity, async (transaction) => {
      const { id, name, suspendedAt } =
        request.link && caller.type === 'player'
          ? await link(transaction, identity, caller)
          : ((await lockOwner(transaction, identity)) ??
            (await this.create(transaction, identity, command)));
      if (suspendedAt) throw suspension();
      const token = newToken();
      await transaction.token.create({ data: { hash: hashOf(token), playerId: id } });
      return { id, name, token };
    });
  }

  private async create(
    transaction: Transaction,
    { issuer, subject, name }: Identity,
    { caller, address }: SignIn,
  ): Promise<Account> {
    if (caller.type !== 'operator') {
      if (this.settings.GEMFALL_SIGNUP === 'operator')
        throw new Problem('forbidden', NO_GUESTS.operator);
      await this.limits.countSignUp(address);
    }
    const id = randomUUID();
    await transaction.identity.create({ data: { issuer, subject, playerId: id } });
    return transaction.player.create({
      data: { id, name: name ?? `Player ${randomInt(1000, 10_000)}` },
    });
  }
}

/** An erasure that is under way is waited for, and its player is then nobody's. */
async function lockOwner(
  transaction: Transaction,
  { issuer, subject }: Identity,
): Promise<Account | undefined> {
  const [owner] = await transaction.$queryRaw<Account[]>`
    SELECT id, name, suspended_at AS "suspendedAt" FROM identities JOIN players ON id = player_id
    WHERE issuer = ${issuer} AND subject = ${subject} AND erased_at IS NULL FOR UPDATE OF players`;
  return owner;
}

/** It may be repeated, since an answer can be lost. */
async function link(
  transaction: Transaction,
  { issuer, subject }: Identity,
  { id, tokenHash }: Player,
): Promise<Account> {
  await lockHolder(transaction, id, tokenHash);
  const held = await transaction.identity.findMany({
    where: { issuer, OR: [{ subject }, { playerId: id }] },
  });
  if (held.some(({ playerId }) => playerId !== id)) {
    throw new Problem(
      'identity-taken',
      'Another player has that identity, and players are never merged. Sign in without link to be that player.',
    );
  }
  if (held.some((one) => one.subject !== subject)) {
    throw new Problem(
      'already-linked',
      'This player has another identity at the provider. Sign in without link to be a new player.',
    );
  }
  if (held.length === 0)
    await transaction.identity.create({ data: { issuer, subject, playerId: id } });
  return transaction.player.findUniqueOrThrow({ where: { id } });
}
