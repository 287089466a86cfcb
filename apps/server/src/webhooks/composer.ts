import { Injectable } from '@nestjs/common';
import { Webhook } from 'standardwebhooks';
import { MatchLog } from '#event-store';
import { rulesOf } from '#games';
import { seatViewer, viewEvent } from '#match';
import { MatchPresenter } from '../matches/match-presenter.js';
import type { Message } from './courier.js';
import type { Leased } from './outbox.js';
import type { WebhookBody } from './webhook.dto.js';

/** Writes and signs what a delivery says, as Standard Webhooks specifies. */
@Injectable()
export class Composer {
  constructor(
    private readonly log: MatchLog,
    private readonly presenter: MatchPresenter,
  ) {}

  async compose(delivery: Leased): Promise<Message> {
    const body = JSON.stringify(await this.bodyOf(delivery));
    const now = new Date();
    const signatures = delivery.secrets.map((secret) =>
      new Webhook(secret).sign(delivery.id, now, body),
    );
    const headers = {
      'content-type': 'application/json',
      'user-agent': 'Gemfall',
      'webhook-id': delivery.id,
      'webhook-timestamp': String(Math.floor(now.getTime() / 1000)),
      'webhook-signature': signatures.join(' '),
    };
    return { headers, body };
  }

  private async bodyOf({ matchId, version, seat, createdAt }: Leased): Promise<WebhookBody> {
    if (matchId === null || version === null) {
      return { type: 'Ping', timestamp: createdAt.toISOString(), data: {}, match: null };
    }
    const match = await this.log.find(matchId);
    const [event] = await this.log.events(matchId, version - 1, version);
    if (!match || !event)
      throw new Error(`Match ${matchId} has no projection. Run gemfall rebuild.`);
    // The viewer was fixed with the event, so a retry after the match's end shows nothing more.
    const data = viewEvent(rulesOf(match.setup), event, seatViewer(seat));
    const { game, label } = match.setup;
    const seats = await this.presenter.seatsOf(match);
    return {
      type: event.type,
      timestamp: event.at,
      data,
      match: { id: matchId, game, seats, label },
    };
  }
}
