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
import type { Caller } from '../../callers/caller.js';
import { Notary } from '../../receipts/notary.js';
import { readable, viewerFor } from '../access.js';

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
    private readonly notary: Notary,
  ) {}

  async execute({ matchId, caller, signed }: ExportMatch): Promise<MatchExport | Refusal> {
    const match = readable(await this.log.findWithoutBoard(matchId), caller);
    if (isRefusal(match)) return match;
    if (!isOver(match)) return NOT_OVER;
    if (caller.type !== 'operator' && hidesDeckFrom(match.setup, viewerFor(match, caller)))
      return NEVER_SHOWN;
    const events = await this.log.events(matchId);
    return signed ? this.notary.signedExport(match, events) : exportOf(match, events);
  }
}
