import type { Client } from 'openapi-fetch';
import { body } from './api-call.js';
import type { paths } from './api.generated.js';
import type { MatchSummary, QueryOf, Schemas, Tournament } from './shapes.js';
import type { Abortable } from './transport.js';

const one = (id: string): { params: { path: { id: string } } } => ({ params: { path: { id } } });

/** For the operator, who calls a match off with the client's own `cancel`. */
export class Moderation {
  constructor(private readonly api: Client<paths>) {}

  players({ signal, ...query }: Abortable & QueryOf<'listPlayers'> = {}): Promise<
    Schemas['PlayerPage']
  > {
    return body(this.api.GET('/v1/players', { params: { query }, signal }));
  }

  changePlayer(id: string, change: Schemas['PlayerChange']): Promise<Schemas['PlayerEntry']> {
    return body(this.api.PATCH('/v1/players/{id}', { ...one(id), body: change }));
  }

  async unlinkPlayer(id: string): Promise<void> {
    await this.api.DELETE('/v1/players/{id}/identity', one(id));
  }

  async erasePlayer(id: string): Promise<void> {
    await this.api.DELETE('/v1/players/{id}', one(id));
  }

  changeMatch(id: string, change: Schemas['MatchChange']): Promise<MatchSummary> {
    return body(this.api.PATCH('/v1/matches/{id}', { ...one(id), body: change }));
  }

  changeTournament(id: string, change: Schemas['TournamentChange']): Promise<Tournament> {
    return body(this.api.PATCH('/v1/tournaments/{id}', { ...one(id), body: change }));
  }
}
