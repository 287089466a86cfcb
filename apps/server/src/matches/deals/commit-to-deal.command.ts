import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { commitmentTo } from '#match';
import type { Player } from '../../callers/caller.js';
import type { Deal } from './deal.dto.js';
import { Deals } from './deals.js';

/** Binds the server to the seed of a player's next match, before it has seen their entropy. */
export class CommitToDeal extends Command<Deal> {
  constructor(readonly player: Player) {
    super();
  }
}

@CommandHandler(CommitToDeal)
export class CommitToDealHandler implements ICommandHandler<CommitToDeal> {
  constructor(private readonly deals: Deals) {}

  async execute({ player }: CommitToDeal): Promise<Deal> {
    const { id, seed } = await this.deals.add(player.id);
    return { id, seedCommitment: commitmentTo(seed) };
  }
}
