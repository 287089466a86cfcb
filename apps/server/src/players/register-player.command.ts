import { randomUUID } from 'node:crypto';
import { Inject } from '@nestjs/common';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { Database } from '#database';
import type { Caller } from '../callers/caller.js';
import { RateLimits } from '../callers/rate-limits.js';
import { hashOf, newToken } from '../callers/tokens.js';
import { Problem } from '../http/problem.js';
import { type Settings, SETTINGS } from '../platform/settings.js';
import type { RegisteredPlayer } from './player.dto.js';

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
    if (this.settings.GEMFALL_SIGNUP === 'operator' && caller.type !== 'operator') {
      throw new Problem(
        caller.type === 'anonymous' ? 'unauthenticated' : 'forbidden',
        "On this server only the operator creates players. Ask the operator for a player's token.",
      );
    }
    if (caller.type !== 'operator') await this.limits.countSignUp(address);
    const id = randomUUID();
    const token = newToken();
    await this.database.prisma.player.create({ data: { id, name, tokenHash: hashOf(token) } });
    return { id, name, token };
  }
}
