import {
  type EventView,
  EXPORT_FORMAT,
  type GameWords,
  type Move,
  type Result,
  type Seat,
  type Status,
  STATUSES,
  VISIBILITIES,
} from '#match';
import {
  Field,
  Id,
  List,
  Maybe,
  Nullable,
  OneOf,
  PerSeat,
  schemaRef,
  Seats,
  Time,
} from '../http/fields.js';
import { Clock } from './clocks/timing.js';

export class SeatHolder {
  @OneOf(['player', 'computer', 'open']) declare type: 'player' | 'computer' | 'open';
  @Maybe() @Id('Of a player.') id?: string;
  @Maybe() @Field('Of a player.') name?: string;
  @Maybe() @Field('Of a computer.') level?: string;
  @Maybe() @Field('False for an open seat that no list shows to others.') listed?: boolean;
}

export class MatchSummary {
  @Id() declare id: string;
  @Field() declare game: string;
  @OneOf(STATUSES) declare status: Status;
  @Field('Of the last event.') declare version: number;
  @Field('Of the last event: your receipt for all that came before it.') declare hash: string;
  @PerSeat(SeatHolder) declare seats: readonly SeatHolder[];
  @Nullable()
  @Field('Null for a spectator.', { allOf: [schemaRef('Seat')] })
  declare you: Seat | null;
  @Field("The creator's seat, or 0 if no player created it.", { allOf: [schemaRef('Seat')] })
  declare host: Seat;
  @Field('A team number for each seat.', { type: [Number] }) declare teams: readonly number[];
  @Seats('While it waits: the open seats, and those whose guest has yet to accept.')
  declare awaited: readonly Seat[];
  @Seats('Those that resigned or ran out of time, earliest first. A computer plays for them.')
  declare left: readonly Seat[];
  @Seats('Those that offer a draw.') declare drawOffers: readonly Seat[];
  @Seats() declare toMove: readonly Seat[];
  @Nullable() @Time('Null unless a person is to move.') declare deadline: string | null;
  @Field('Empty unless you are to move.', { type: 'array', items: schemaRef('Move') })
  declare legalMoves: readonly Move[];
  @Nullable() @Field(undefined, { allOf: [schemaRef('Result')] }) declare result: Result | null;
  @Field() declare seedCommitment: string;
  @Nullable()
  @Field('Given once the match is over, unless a deck in it is still secret.', { type: String })
  declare seed: string | null;
  @Field("True if it counts in the players' records.") declare rated: boolean;
  @Nullable()
  @Field('By seat. Null until the match has counted, a moment after its end.', { type: [Number] })
  declare ratingChanges: readonly number[] | null;
  @Nullable() @Field(undefined, { type: String }) declare label: string | null;
  @Nullable() @Id('Of the tournament that started it.') declare tournamentId: string | null;
  @Field('With defaults filled in and decks written out.', { allOf: [schemaRef('Options')] })
  declare options: object;
  @OneOf(VISIBILITIES) declare visibility: string;
  @Nullable() @Field('Null with a `clock`.', { type: Number }) declare turnSeconds: number | null;
  @Nullable() @Field(undefined, { type: Clock }) declare clock: Clock | null;
  @Nullable()
  @Field('With a `clock`: the milliseconds that each seat had left at the last step.', {
    type: [Number],
  })
  declare banks: readonly number[] | null;
  @Time() declare createdAt: string;
  @Maybe() @Field('Given to the operator alone.') hidden?: boolean;
}

/** In the OpenAPI document this is `Match`, with each game's own `state`. */
export interface MatchResponse extends MatchSummary, GameWords {
  state: unknown;
}

export class MatchPage {
  @List(MatchSummary, 'Newest first.') declare items: readonly MatchSummary[];
  @Nullable() @Field('The `cursor` of the next page.', { type: String }) declare next:
    string | null;
}

const INVITATION_STATUSES = [
  'waiting',
  'taken',
  'withdrawn',
  'declined',
  'expired',
  'called-off',
] as const;

export class Invitation {
  @OneOf(INVITATION_STATUSES, 'What has become of the open seats.')
  declare status: (typeof INVITATION_STATUSES)[number];
}

/** What every event has besides its `type` and `data`. */
export class EventEnvelope implements Omit<EventView, 'type' | 'data'> {
  @Id() declare matchId: string;
  @Field('Counts from 1, with no gaps.') declare version: number;
  @Field('Numbers the command that caused the event.') declare step: number;
  @Time('Never decreases within a match.') declare at: string;
  @Field('Links the event to all before it.') declare hash: string;
  @Maybe() @Field('There if fields are hidden from you.', { type: Boolean }) redacted?: true;
  @Maybe()
  @Field("As much of a move as you see, in the game's own words. No export has it.")
  text?: string;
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
