import { type IQueryHandler, Query, QueryHandler } from '@nestjs/cqrs';
import { MatchLog } from '#event-store';
import {
  exportOf,
  hidesDeckFrom,
  isOver,
  isRefusal,
  type MatchExport,
  refusal,
  type Refusal,
} from '#match';
import type { Caller } from '../../http/caller.js';
import { ReceiptSigner } from '../../receipts/receipt-signer.js';
import type { Receipt } from '../../receipts/receipt.dto.js';
import { readable, viewerFor } from '../access.js';
import { EventViewer } from '../event-viewer.js';
import type { EventPage } from '../match.dto.js';
import type { EventsQuery } from '../requests.dto.js';

/** A page of a match's log, less what is hidden from the caller. */
export class ListEvents extends Query<EventPage | Refusal> {
  constructor(
    readonly matchId: string,
    readonly caller: Caller,
    readonly page: EventsQuery,
  ) {
    super();
  }
}

@QueryHandler(ListEvents)
export class ListEventsHandler implements IQueryHandler<ListEvents> {
  constructor(
    private readonly log: MatchLog,
    private readonly viewer: EventViewer,
  ) {}

  async execute({ matchId, caller, page }: ListEvents): Promise<EventPage | Refusal> {
    const { after = 0, limit = 200 } = page;
    const match = readable(await this.log.findWithoutBoard(matchId), caller);
    if (isRefusal(match)) return match;
    // Access was granted at this version. A later event may be one that the caller must not see.
    const last = Math.min(after + limit, match.version);
    const events = await this.log.events(matchId, after, last);
    return {
      items: await this.viewer.viewAll(match.setup, events, viewerFor(match, caller)),
      next: last < match.version ? last : null,
    };
  }
}

const NOT_OVER = refusal(
  'match-not-over',
  'The match is still running, and an export holds every secret. Ask when it is over.',
);
const NEVER_SHOWN = refusal(
  'forbidden',
  "The match never started, so another player's deck in it is still secret. Read its events instead.",
);

/** The seed and the whole log, of a match that has no secrets left. */
export class ExportMatch extends Query<MatchExport | Refusal> {
  constructor(
    readonly matchId: string,
    readonly caller: Caller,
    readonly signed = false,
  ) {
    super();
  }
}

@QueryHandler(ExportMatch)
export class ExportMatchHandler implements IQueryHandler<ExportMatch> {
  constructor(
    private readonly log: MatchLog,
    private readonly signer: ReceiptSigner,
  ) {}

  async execute({ matchId, caller, signed }: ExportMatch): Promise<MatchExport | Refusal> {
    const match = readable(await this.log.findWithoutBoard(matchId), caller);
    if (isRefusal(match)) return match;
    if (!isOver(match)) return NOT_OVER;
    if (caller.type !== 'operator' && hidesDeckFrom(match.setup, viewerFor(match, caller)))
      return NEVER_SHOWN;
    const events = await this.log.events(matchId);
    return signed ? this.signer.signedExport(match, events) : exportOf(match, events);
  }
}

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
    private readonly signer: ReceiptSigner,
  ) {}

  async execute({ matchId, caller }: ReadReceipt): Promise<Receipt | Refusal> {
    const match = readable(await this.log.findWithoutBoard(matchId), caller);
    return isRefusal(match) ? match : { receipt: await this.signer.receiptFor(match) };
  }
}
