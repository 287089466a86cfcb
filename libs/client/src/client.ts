import createClient, { type Client } from 'openapi-fetch';
import { v4 as randomUuid } from 'uuid';
import type { paths } from './api.generated.js';
import type { GameInfo, Match, MatchEvent, Move, NewMatch, QueryOf, Schemas } from './shapes.js';
import { follow, type StreamOptions } from './stream.js';
import { Transport, type TransportOptions } from './transport.js';

export interface ClientOptions extends TransportOptions {
  /** A player's, or the operator's. Without one, only what is public can be read. */
  readonly token?: string;
}

interface Abortable {
  readonly signal?: AbortSignal;
}

interface Keyed extends Abortable {
  /** Made up for each call unless given. Give one to repeat a command after your own restart. */
  readonly idempotencyKey?: string;
}

/** The API, typed. A refusal is thrown as a `GemfallError`. Works in Node and in browsers. */
export class GemfallClient {
  private readonly api: Client<paths>;
  private readonly transport: Transport;
  private readonly baseUrl: string;
  private readonly headers: Record<string, string>;

  constructor(private readonly options: ClientOptions) {
    if (!/^https?:\/\//i.test(options.server))
      throw new TypeError('server must be a URL that starts with http:// or https://.');
    this.transport = new Transport(options);
    this.baseUrl = options.server.replace(/\/$/, '');
    this.headers = options.token === undefined ? {} : { authorization: `Bearer ${options.token}` };
    const { baseUrl, headers } = this;
    this.api = createClient<paths>({ baseUrl, headers, fetch: this.transport.fetch });
  }

  /** A client of the same server, for another caller. */
  as(token: string): GemfallClient {
    return new GemfallClient({ ...this.options, token });
  }

  async games({ signal }: Abortable = {}): Promise<readonly GameInfo[]> {
    return (await body<Schemas['GameList']>(this.api.GET('/v1/games', { signal }))).items;
  }

  register(name: string): Promise<Schemas['RegisteredPlayer']> {
    return body(this.api.POST('/v1/players', { body: { name } }));
  }

  me({ signal }: Abortable = {}): Promise<Schemas['PlayerProfile']> {
    return body(this.api.GET('/v1/me', { signal }));
  }

  rename(name: string): Promise<Schemas['PlayerProfile']> {
    return body(this.api.PATCH('/v1/me', { body: { name } }));
  }

  player(id: string, { signal }: Abortable = {}): Promise<Schemas['PlayerProfile']> {
    return body(this.api.GET('/v1/players/{id}', { params: { path: { id } }, signal }));
  }

  /** Your own token or, for the operator, a player's. Pass the new one to `as`. */
  replaceToken(id?: string): Promise<Schemas['IssuedToken']> {
    if (id === undefined) return body(this.api.POST('/v1/me/token'));
    return body(this.api.POST('/v1/players/{id}/token', { params: { path: { id } } }));
  }

  create(match: NewMatch, options: Keyed & QueryOf<'createMatch'> = {}): Promise<Match> {
    const params = { query: { wait: options.wait } };
    return body(this.api.POST('/v1/matches', { params, body: match, ...keyed(options) }));
  }

  read(id: string, { signal, ...query }: Abortable & QueryOf<'readMatch'> = {}): Promise<Match> {
    return body(this.api.GET('/v1/matches/{id}', { params: { path: { id }, query }, signal }));
  }

  list({ signal, ...query }: Abortable & QueryOf<'listMatches'> = {}): Promise<
    Schemas['MatchPage']
  > {
    return body(this.api.GET('/v1/matches', { params: { query }, signal }));
  }

  move(id: string, move: Move, options: Keyed & QueryOf<'makeMove'> = {}): Promise<Match> {
    const params = { path: { id }, query: { wait: options.wait, ifVersion: options.ifVersion } };
    return body(this.api.POST('/v1/matches/{id}/moves', { params, body: move, ...keyed(options) }));
  }

  join(id: string, options: Keyed & QueryOf<'joinMatch'> = {}): Promise<Match> {
    const params = { path: { id }, query: { wait: options.wait } };
    return body(this.api.POST('/v1/matches/{id}/join', { params, ...keyed(options) }));
  }

  cancel(id: string, options: Keyed = {}): Promise<Match> {
    const params = { path: { id } };
    return body(this.api.POST('/v1/matches/{id}/cancel', { params, ...keyed(options) }));
  }

  resign(id: string, options: Keyed = {}): Promise<Match> {
    const params = { path: { id } };
    return body(this.api.POST('/v1/matches/{id}/resign', { params, ...keyed(options) }));
  }

  export(id: string, { signal }: Abortable = {}): Promise<Schemas['MatchExport']> {
    return body(this.api.GET('/v1/matches/{id}/export', { params: { path: { id } }, signal }));
  }

  /** The log so far, from all its pages. */
  async events(id: string, { signal, after = 0 }: StreamOptions = {}): Promise<MatchEvent[]> {
    const params = { path: { id }, query: { after, limit: 1000 } };
    const { items, next } = await body<Schemas['EventPage']>(
      this.api.GET('/v1/matches/{id}/events', { params, signal }),
    );
    return [...items, ...(next === null ? [] : await this.events(id, { signal, after: next }))];
  }

  /** The log, and then each event as it happens, until the match is over. It reconnects. */
  stream(id: string, options: StreamOptions = {}): AsyncGenerator<MatchEvent, void> {
    const url = `${this.baseUrl}/v1/matches/${encodeURIComponent(id)}/stream`;
    return follow(this.transport, { url, headers: this.headers }, options);
  }
}

function keyed({
  idempotencyKey = randomUuid(),
  signal,
}: Keyed): Abortable & { headers: Record<string, string> } {
  return { headers: { 'idempotency-key': idempotencyKey }, signal };
}

/**
 * The transport has thrown for any answer but a success, so the body is there. openapi-fetch's own
 * type for it loses tuples, so each method names the schema instead.
 */
async function body<T>(answer: Promise<{ data?: unknown }>): Promise<T> {
  return (await answer).data as T;
}
