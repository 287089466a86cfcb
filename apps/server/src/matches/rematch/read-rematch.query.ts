import { type IQueryHandler, Query, QueryHandler } from '@nestjs/cqrs';
import { MatchLog } from '#event-store';
import { isRefusal, type Match, type Refusal } from '#match';
import type { Caller } from '../../http/caller.js';
import { readable, seatToAct } from '../access.js';
import { offererOf, Offers } from './offers.js';
import type { Rematch, RematchOffer } from './rematch.dto.js';

/** Tells any player of a match what has become of the latest offer to play it again. */
export class ReadRematch extends Query<Rematch | Refusal> {
  constructor(
    readonly matchId: string,
    readonly caller: Caller,
  ) {
    super();
  }
}

@QueryHandler(ReadRematch)
export class ReadRematchHandler implements IQueryHandler<ReadRematch> {
  constructor(
    private readonly log: MatchLog,
    private readonly offers: Offers,
  ) {}

  async execute({ matchId, caller }: ReadRematch): Promise<Rematch | Refusal> {
    const played = readable(await this.log.find(matchId), caller);
    if (isRefusal(played)) return played;
    const seat = seatToAct(played, caller);
    if (isRefusal(seat)) return seat;
    const { latest, otherTerms } = await this.offers.after(played);
    if (!latest) return { offer: null };
    const by = offererOf(latest, played);
    const status = await this.statusOf(latest);
    return { offer: { matchId: latest.id, by, status, ...(otherTerms && { otherTerms }) } };
  }

  private async statusOf(offer: Match): Promise<RematchOffer['status']> {
    if (offer.progress.status !== 'cancelled') return offer.progress.status;
    const reason = await this.log.whyCancelled(offer);
    return reason === 'game-fault' ? 'called-off' : reason;
  }
}
