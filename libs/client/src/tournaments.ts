import type { Client } from 'openapi-fetch';
import { body, keyed, type Keyed, unlessMissing } from './api-call.js';
import type { paths } from './api.generated.js';
import {
  isOver,
  type NewTournament,
  type QueryOf,
  type Schemas,
  type Tournament,
  type TournamentEvent,
} from './shapes.js';
import type { Abortable } from './transport.js';

/** Tournaments, for those who organise, enter or watch them. */
export class Tournaments {
  constructor(private readonly api: Client<paths>) {}

  create(tournament: NewTournament, options: Keyed = {}): Promise<Tournament> {
    // The document's union holds only the built-in games.
    const init = { body: tournament as Schemas['NewTournament'], ...keyed(options) };
    return body(this.api.POST('/v1/tournaments', init));
  }

  list({ signal, ...query }: Abortable & QueryOf<'listTournaments'> = {}): Promise<
    Schemas['TournamentPage']
  > {
    return body(this.api.GET('/v1/tournaments', { params: { query }, signal }));
  }

  read(
    id: string,
    { signal, ...query }: Abortable & QueryOf<'readTournament'> = {},
  ): Promise<Tournament> {
    return body(this.api.GET('/v1/tournaments/{id}', { params: { path: { id }, query }, signal }));
  }

  /** The tournament as it stands, and again after each change, a name's too, until it is over. */
  async *follow(id: string, { signal }: Abortable = {}): AsyncGenerator<Tournament, void> {
    for (let after = 0, seen = ''; ;) {
      const tournament = await this.read(id, { wait: 30, after, signal });
      const text = JSON.stringify(tournament);
      if (text !== seen) yield tournament;
      if (isOver(tournament)) return;
      [after, seen] = [tournament.version, text];
    }
  }

  /** Whether it can still be entered, even if it is private. Null if the server does not say. */
  invitation(
    id: string,
    { signal }: Abortable = {},
  ): Promise<Schemas['TournamentInvitation'] | null> {
    const init = { params: { path: { id } }, signal };
    return unlessMissing(body(this.api.GET('/v1/tournaments/{id}/invitation', init)));
  }

  join(id: string, options: Keyed & Schemas['TournamentEntry'] = {}): Promise<Tournament> {
    const init = { params: { path: { id } }, body: { deck: options.deck }, ...keyed(options) };
    return body(this.api.POST('/v1/tournaments/{id}/join', init));
  }

  withdraw(id: string, options: Keyed = {}): Promise<Tournament> {
    const init = { params: { path: { id } }, ...keyed(options) };
    return body(this.api.POST('/v1/tournaments/{id}/withdraw', init));
  }

  start(id: string, options: Keyed = {}): Promise<Tournament> {
    const init = { params: { path: { id } }, ...keyed(options) };
    return body(this.api.POST('/v1/tournaments/{id}/start', init));
  }

  cancel(id: string, options: Keyed = {}): Promise<Tournament> {
    const init = { params: { path: { id } }, ...keyed(options) };
    return body(this.api.POST('/v1/tournaments/{id}/cancel', init));
  }

  /** For the organiser or the operator. It is as if the entrant had withdrawn. */
  remove(id: string, playerId: string, options: Keyed = {}): Promise<Tournament> {
    const init = { params: { path: { id, playerId } }, ...keyed(options) };
    return body(this.api.DELETE('/v1/tournaments/{id}/entrants/{playerId}', init));
  }

  /** The log so far, from all its pages. */
  async events(
    id: string,
    { signal, after = 0 }: Abortable & { readonly after?: number } = {},
  ): Promise<TournamentEvent[]> {
    const params = { path: { id }, query: { after, limit: 1000 } };
    const { items, next } = await body<Schemas['TournamentEventPage']>(
      this.api.GET('/v1/tournaments/{id}/events', { params, signal }),
    );
    return [...items, ...(next === null ? [] : await this.events(id, { signal, after: next }))];
  }

  export(
    id: string,
    { signal, ...query }: Abortable & QueryOf<'exportTournament'> = {},
  ): Promise<Schemas['TournamentExport']> {
    return body(
      this.api.GET('/v1/tournaments/{id}/export', { params: { path: { id }, query }, signal }),
    );
  }
}
