import type { Client } from 'openapi-fetch';
import { body } from './api-call.js';
import type { paths } from './api.generated.js';
import type { QueryOf, Schemas } from './shapes.js';
import type { Abortable } from './transport.js';

/** Leaderboards, and how ratings have moved. A player's present ones are in their profile. */
export class Ratings {
  constructor(private readonly api: Client<paths>) {}

  leaderboard(
    game: string,
    { signal, ...query }: Abortable & QueryOf<'readLeaderboard'> = {},
  ): Promise<Schemas['Leaderboard']> {
    const params = { path: { game }, query };
    return body(this.api.GET('/v1/leaderboards/{game}', { params, signal }));
  }

  history(
    id: string,
    game: string,
    { signal, ...query }: Abortable & QueryOf<'readRatingHistory'> = {},
  ): Promise<Schemas['RatingHistory']> {
    const params = { path: { id, game }, query };
    return body(this.api.GET('/v1/players/{id}/ratings/{game}', { params, signal }));
  }

  /** What a match that is over did. Just after its end, give `wait`. */
  ofMatch(
    id: string,
    { signal, ...query }: Abortable & QueryOf<'readMatchRatings'> = {},
  ): Promise<Schemas['MatchRatings']> {
    const params = { path: { id }, query };
    return body(this.api.GET('/v1/matches/{id}/ratings', { params, signal }));
  }
}
