import { Injectable } from '@nestjs/common';
import { Webhook } from 'standardwebhooks';
import { seatingAfter, seatViewer } from '#match';
import {
  type LoggedTournamentEvent,
  type Plan,
  viewEvent as viewTournamentEvent,
} from '#tournament';
import { EventViewer } from '../matches/event-viewer.js';
import { MatchPresenter } from '../matches/match-presenter.js';
import type { Leased } from './outbox.js';
import type { Message } from './webhook-sender.js';
import type { WebhookBody } from './webhook.dto.js';

/** Writes and signs what a delivery says, as Standard Webhooks specifies. */
@Injectable()
export class WebhookMessages {
  constructor(
    private readonly presenter: MatchPresenter,
    private readonly viewer: EventViewer,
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

  private async bodyOf(delivery: Leased): Promise<WebhookBody> {
    const { event, setup, seating, seat, createdAt, tournamentEvent, plan } = delivery;
    if (tournamentEvent && plan) return tournamentBody(tournamentEvent, plan);
    if (!event || !setup)
      return { type: 'Ping', timestamp: createdAt.toISOString(), data: {}, match: null };
    // The viewer was fixed with the event, so a retry after the match's end shows nothing more.
    const data = await this.viewer.view(setup, event, seatViewer(seat));
    const { game, label } = setup;
    // A joiner's deck, or a computer, can take a match out of the records after its first event.
    const rated = event.version === 1 ? setup.rated : (delivery.rated ?? setup.rated);
    // Who came later is not for someone who has since given their seat back.
    const seated = seating.filter(({ version }) => version <= event.version);
    const seats = await this.presenter.seatsOf(seatingAfter(setup, seated));
    return {
      type: event.type,
      timestamp: event.at,
      data,
      match: { id: event.matchId, game, seats, label, rated },
    };
  }
}

function tournamentBody(event: LoggedTournamentEvent, plan: Plan): WebhookBody {
  const { id, name, game, format } = plan;
  return {
    type: event.type,
    timestamp: event.at,
    data: viewTournamentEvent(event, null),
    match: null,
    tournament: { id, name, game, format },
  };
}
