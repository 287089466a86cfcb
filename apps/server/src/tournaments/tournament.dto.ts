import { VISIBILITIES } from '#match';
import {
  DECISION_REASONS,
  type FormatName,
  FORMATS,
  LEAVING_REASONS,
  type LeavingReason,
  TOURNAMENT_STATUSES,
  type TournamentStatus,
} from '#tournament';
import { Field, Id, List, Maybe, Nullable, OneOf, schemaRef, Time } from '../http/fields.js';
import { Clock } from '../matches/clocks/timing.js';
import { MatchExport } from '../matches/match.dto.js';

const UUID = { type: 'string', format: 'uuid' } as const;

export class Organiser {
  @OneOf(['player', 'operator']) declare type: 'player' | 'operator';
  @Nullable() @Id('Null for the operator.') declare id: string | null;
  @Nullable() @Field('Null for the operator.', { type: String }) declare name: string | null;
}

export class Entrant {
  @Id() declare playerId: string;
  @Field() declare name: string;
  @Field('True if they left after the start.') declare withdrawn: boolean;
  @Maybe() @OneOf(LEAVING_REASONS, 'Why, if they did.') reason?: LeavingReason;
}

export class ExportedStanding {
  @Field('Shared by those whom nothing separates.') declare rank: number;
  @Id() declare playerId: string;
  @Field() declare points: number;
  @Field('Of pairings, as are draws and losses.') declare wins: number;
  @Field() declare draws: number;
  @Field() declare losses: number;
  @Field() declare byes: number;
  @Field('Buchholz in Swiss, and Sonneborn-Berger in a round robin.') declare tieBreak: number;
  @Field('Counts from 1, in the order of entry.') declare seed: number;
  @Field() declare withdrawn: boolean;
}

export class Standing extends ExportedStanding {
  @Field() declare name: string;
}

export class Pairing {
  @Field() declare round: number;
  @Field('Its number in the round, or its place in the bracket.') declare table: number;
  @Field('The second is null for a bye.', {
    type: 'array',
    items: { ...UUID, nullable: true },
    minItems: 2,
    maxItems: 2,
  })
  declare players: readonly (string | null)[];
  @Field('In the order of play.', { type: 'array', items: UUID })
  declare matchIds: readonly string[];
  @Nullable() @Id('Null if nobody won, and until it is decided.') declare winner: string | null;
  @Field('False while it is being played.') declare decided: boolean;
  @Field('Matches won, in the order of `players`.', { type: [Number], minItems: 2, maxItems: 2 })
  declare score: readonly number[];
  @Nullable() @OneOf(DECISION_REASONS, 'How it was decided.') declare reason:
    (typeof DECISION_REASONS)[number] | null;
}

export class TournamentSummary {
  @Id() declare id: string;
  @Field() declare name: string;
  @Field() declare game: string;
  @OneOf(FORMATS) declare format: FormatName;
  @Field('Of its log, and so of the rules that it is played by.') declare formatVersion: number;
  @OneOf(TOURNAMENT_STATUSES) declare status: TournamentStatus;
  @Field('Of the last event.') declare version: number;
  @Field('0 before the start.') declare round: number;
  @Nullable()
  @Field('How many there will be. Null while that depends on who enters.', { type: Number })
  declare rounds: number | null;
  @Field() declare matchesPerPairing: number;
  @Field('With defaults filled in.', { allOf: [schemaRef('JsonObject')] }) declare options: object;
  @Nullable() @Field('Null with a `clock`.', { type: Number }) declare turnSeconds: number | null;
  @Nullable() @Field(undefined, { type: Clock }) declare clock: Clock | null;
  @OneOf(VISIBILITIES) declare visibility: (typeof VISIBILITIES)[number];
  @Field() declare organiser: Organiser;
  @Field() declare entrantCount: number;
  @Time() declare createdAt: string;
  @Maybe() @Field('Given to the operator alone.') hidden?: boolean;
}

export class Tournament extends TournamentSummary {
  @List(Entrant, 'In the order of their seeds.') declare entrants: readonly Entrant[];
  @List(Standing, 'Best first.') declare standings: readonly Standing[];
  @Field('Empty until it is finished, and if nobody won.', { type: 'array', items: UUID })
  declare winners: readonly string[];
  @List(Pairing, 'Of every round so far.') declare pairings: readonly Pairing[];
  @Nullable()
  @Id('The match that you are playing in it now.')
  declare yourMatchId: string | null;
}

export class TournamentInvitation {
  @OneOf(TOURNAMENT_STATUSES, 'It can be entered while it is `open`.')
  declare status: TournamentStatus;
}

export class TournamentPage {
  @List(TournamentSummary, 'Newest first.') declare items: readonly TournamentSummary[];
  @Nullable() @Field('The `cursor` of the next page.', { type: String }) declare next:
    string | null;
}

export class TournamentEvent {
  @Id() declare tournamentId: string;
  @Field('Counts from 1, with no gaps.') declare version: number;
  @Field() declare type: string;
  @Time() declare at: string;
  @Field(undefined, { allOf: [schemaRef('JsonObject')] }) declare data: object;
  @Maybe() @Field('There if a deck is hidden from you.', { type: Boolean }) redacted?: true;
}

export class TournamentEventPage {
  @List(TournamentEvent) declare items: readonly TournamentEvent[];
  @Nullable() @Field('The `after` of the next page.', { type: Number }) declare next: number | null;
}

export class TournamentExport {
  @Field() declare format: string;
  @Field() declare formatVersion: number;
  @Id() declare tournamentId: string;
  @List(ExportedStanding) declare standings: readonly ExportedStanding[];
  @List(TournamentEvent) declare events: readonly TournamentEvent[];
  @List(MatchExport) declare matches: readonly MatchExport[];
}
