import { Command, CommandHandler, EventBus, type ICommandHandler } from '@nestjs/cqrs';
import { isRefusal, refusal, type Refusal } from '#match';
import { PlayerNews } from '../bus/player-news.js';
import { type OwnSeek, SeekRows } from './seek-rows.js';

/** If it is not refused, the seek has no match and will never get one. */
export class WithdrawSeek extends Command<Refusal | null> {
  constructor(readonly seek: OwnSeek) {
    super();
  }
}

@CommandHandler(WithdrawSeek)
export class WithdrawSeekHandler implements ICommandHandler<WithdrawSeek> {
  constructor(
    private readonly rows: SeekRows,
    private readonly events: EventBus,
  ) {}

  async execute({ seek }: WithdrawSeek): Promise<Refusal | null> {
    const settled = await this.rows.withdraw(seek);
    if (isRefusal(settled)) return settled;
    if (settled.matchId !== null)
      return refusal('already-paired', `Match ${settled.matchId} has begun. Play it, or resign.`);
    this.events.publish(new PlayerNews(seek.owner));
    return null;
  }
}
