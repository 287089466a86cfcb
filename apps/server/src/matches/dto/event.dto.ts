import { type EventView, EXPORT_FORMAT } from '#match';
import { Field, Id, Maybe, Nullable, OneOf, schemaRef, Time } from '../../http/fields.js';

/** What every event has besides its `type` and `data`. */
export class EventEnvelope implements Omit<EventView, 'type' | 'data'> {
  @Id() declare matchId: string;
  @Field('Counts from 1, with no gaps.') declare version: number;
  @Field('Numbers the command that caused the event.') declare step: number;
  @Time('Never decreases within a match.') declare at: string;
  @Field('Links the event to all before it.') declare hash: string;
  @Maybe() @Field('There if fields are hidden from you.', { type: Boolean }) redacted?: true;
}

export class EventPage {
  @Field(undefined, { type: 'array', items: schemaRef('Event') })
  declare items: readonly EventView[];
  @Nullable() @Field('The `after` of the next page.', { type: Number }) declare next: number | null;
}

export class MatchExport {
  @OneOf([EXPORT_FORMAT]) declare format: string;
  @Field() declare formatVersion: number;
  @Id() declare matchId: string;
  @Field() declare seed: string;
  @Field('Exactly as they were stored.', { type: 'array', items: schemaRef('Event') })
  declare events: readonly EventView[];
  @Maybe() @Field('With `signed=true`: a receipt for the last event.') receipt?: string;
}
