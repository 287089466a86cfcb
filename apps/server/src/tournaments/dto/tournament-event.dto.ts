import { Field, Id, List, Maybe, Nullable, schemaRef, Time } from '../../http/fields.js';
import { MatchExport } from '../../matches/dto/event.dto.js';
import { ExportedStanding } from './tournament.dto.js';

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
