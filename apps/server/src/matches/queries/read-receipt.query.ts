import { type IQueryHandler, Query, QueryHandler } from '@nestjs/cqrs';
import { MatchLog } from '#event-store';
import { isRefusal, type Refusal } from '#match';
import type { Caller } from '../../callers/caller.js';
import { Notary } from '../../receipts/notary.js';
import type { Receipt } from '../../receipts/receipt.dto.js';
import { readable } from '../access.js';

/** The server's signature on where a match stands. It says nothing that a read of it does not. */
export class ReadReceipt extends Query<Receipt | Refusal> {
  constructor(
    readonly matchId: string,
    readonly caller: Caller,
  ) {
    super();
  }
}

@QueryHandler(ReadReceipt)
export class ReadReceiptHandler implements IQueryHandler<ReadReceipt> {
  constructor(
    private readonly log: MatchLog,
    private readonly notary: Notary,
  ) {}

  async execute({ matchId, caller }: ReadReceipt): Promise<Receipt | Refusal> {
    const match = readable(await this.log.findWithoutBoard(matchId), caller);
    return isRefusal(match) ? match : { receipt: await this.notary.receiptFor(match) };
  }
}
