import { isBoolean, isString } from 'class-validator';
import { z } from 'zod';
import {
  Field,
  Id,
  List,
  Maybe,
  Nullable,
  OneOf,
  PerSeat,
  Rule,
  schemaRef,
  Text,
  Time,
} from '../http/fields.js';
import { PageQuery } from '../http/paging.js';
import { SeatHolder } from '../matches/match.dto.js';

const VIEWS = ['spectator', 'seat'];
const STATUSES = ['pending', 'delivered', 'failed'];
const timeSchema = z.iso.datetime({ offset: true });

class WebhookChoices {
  @Maybe()
  @Nullable()
  @Field("Null, the default, is every type of a match's events.", {
    type: 'array',
    items: schemaRef('EventType'),
  })
  @Rule(
    'must be null, or a list of one or more types of event',
    (types) => Array.isArray(types) && types.length > 0 && types.every(isString),
  )
  eventTypes?: string[] | null;

  @Maybe()
  @OneOf(VIEWS, "With `seat`, a player's own cards and throws are sent too.")
  view?: string;
}

export class NewWebhook extends WebhookChoices {
  @Text(1, 2000, 'http or https, at a public address.') declare url: string;
}

export class WebhookChanges extends WebhookChoices {
  @Maybe() @Text(1, 2000) url?: string;
  @Maybe() @Field() @Rule('must be true or false', isBoolean) enabled?: boolean;
}

export class Webhook {
  @Id() declare id: string;
  @Field() declare url: string;
  @Nullable() @Field('Null for every type.', { type: [String] }) declare eventTypes:
    string[] | null;
  @OneOf(VIEWS) declare view: string;
  @Field() declare enabled: boolean;
  @Nullable()
  @Field('Why it was disabled, unless its owner did that.', { type: String })
  declare disabledReason: string | null;
  @Time() declare createdAt: string;
}

export class WebhookWithSecret extends Webhook {
  @Field('Shown only this once.') declare secret: string;
}

export class WebhookList {
  @List(Webhook) declare items: readonly Webhook[];
}

export class Attempt {
  @Time() declare at: string;
  @Nullable() @Field("The receiver's, if it answered.", { type: Number }) declare status:
    number | null;
  @Nullable() @Field('Null for a success.', { type: String }) declare error: string | null;
}

export class Delivery {
  @Id('The `webhook-id` of every attempt.') declare id: string;
  @Field() declare type: string;
  @Nullable() @Id('Null unless it is about a match.') declare matchId: string | null;
  @Maybe() @Id('There if it is about a tournament.') tournamentId?: string;
  @Nullable() @Field(undefined, { type: Number }) declare version: number | null;
  @OneOf(STATUSES) declare status: string;
  @List(Attempt, 'The last 50, oldest first.') declare attempts: readonly Attempt[];
  @Nullable() @Time() declare nextAttemptAt: string | null;
  @Time() declare createdAt: string;
}

export class DeliveryPage {
  @List(Delivery, 'Newest first.') declare items: readonly Delivery[];
  @Nullable() @Field('The `cursor` of the next page.', { type: String }) declare next:
    string | null;
}

export class DeliveriesQuery extends PageQuery {
  @Maybe() @OneOf(STATUSES) status?: string;
}

export class Recovery {
  @Time('Deliveries that failed at this time or later are sent again.')
  @Rule(
    'must be a time such as 2030-01-01T00:00:00Z',
    (time) => timeSchema.safeParse(time).success && /^[12]/.test(String(time)),
  )
  declare since: string;
}

export class Recovered {
  @Field('How many deliveries are pending again.') declare count: number;
}

export class MatchMention {
  @Id() declare id: string;
  @Field() declare game: string;
  @PerSeat(SeatHolder, 'As they are when the delivery is sent.')
  declare seats: readonly SeatHolder[];
  @Nullable() @Field(undefined, { type: String }) declare label: string | null;
  @Field("True if it counts in the players' records.") declare rated: boolean;
}

export class TournamentMention {
  @Id() declare id: string;
  @Field() declare name: string;
  @Field() declare game: string;
  @Field() declare format: string;
}

/** What a receiver is sent. */
export class WebhookBody {
  @Field("The event's type, or `Ping`.") declare type: string;
  @Time("The event's `at`.") declare timestamp: string;
  @Field('The event. Empty for a ping.', {
    anyOf: [schemaRef('Event'), schemaRef('TournamentEvent'), schemaRef('JsonObject')],
  })
  declare data: object;
  @Nullable()
  @Field('Null unless it is about a match.', { type: MatchMention })
  declare match: MatchMention | null;
  @Maybe() @Field('There if it is about a tournament.') tournament?: TournamentMention;
}
