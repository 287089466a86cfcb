import {
  Command,
  CommandHandler,
  EventBus,
  type ICommandHandler,
  type IQueryHandler,
  Query,
  QueryHandler,
} from '@nestjs/cqrs';
import { isRefusal, refusal, type Refusal } from '#match';
import { PlayerNews } from '../../platform/bus-events.js';
import { SeekPairing } from './seek-pairing.js';
import { type OwnSeek, SeekRows } from './seek-rows.js';
import type { Seek } from './seek.dto.js';

/** Reading a seek shows that its owner is waiting, unless they have hung up on the answer. */
export class ReadSeek extends Query<Seek | Refusal> {
  constructor(
    readonly seek: OwnSeek,
    readonly hasHungUp = false,
  ) {
    super();
  }
}

@QueryHandler(ReadSeek)
export class ReadSeekHandler implements IQueryHandler<ReadSeek> {
  constructor(
    private readonly rows: SeekRows,
    private readonly pairing: SeekPairing,
  ) {}

  async execute({ seek, hasHungUp }: ReadSeek): Promise<Seek | Refusal> {
    if (hasHungUp) await this.rows.makeStale(seek);
    // Whoever polls now and then should hear of their match in this answer, and not in the next.
    else if (await this.rows.refresh(seek)) await this.pairing.round();
    return this.rows.find(seek);
  }
}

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
