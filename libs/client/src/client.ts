import createClient, { type Client, createQuerySerializer } from 'openapi-fetch';
import { body, keyed, type Keyed, unlessMissing } from './api-call.js';
import type { paths } from './api.generated.js';
import { Decks } from './decks.js';
import {
  type ComputerOptions,
  type CreateOptions,
  Entries,
  type JoinOptions,
  type RematchOptions,
} from './entries.js';
import { GemfallError } from './errors.js';
import { readExports } from './exports.js';
import { type FeedOptions, type FeedPage, followFeed } from './feed.js';
import { Moderation } from './moderation.js';
import { type MatchChange, MyMatches, type WatchOptions } from './my-matches.js';
import { ClientProofs, type ProofOptions, type Proofs } from './proof/proofs.js';
import type { MatchHead, Routes, Shown } from './proof/routes.js';
import { Ratings } from './ratings.js';
import { Seeks } from './seeks.js';
import type {
  EventIn,
  GameInfo,
  Match,
  Move,
  MoveIn,
  NewMatch,
  NewMatchFor,
  Playable,
  QueryOf,
  RematchOffer,
  Schemas,
} from './shapes.js';
import { SharedSocket, type SocketOptions } from './socket/shared-socket.js';
import { SocketMatches } from './socket/socket-matches.js';
import { type EventBatches, eventStream, follow, type StreamOptions } from './stream.js';
import { Tournaments } from './tournaments.js';
import { type Abortable, Transport, type TransportOptions } from './transport.js';
import { PlayerWebhooks, Webhooks } from './webhooks.js';

/** A token as a server would make it, for `setToken`. */
export function newToken(): string {
  const base64 = btoa(String.fromCharCode(...crypto.getRandomValues(new Uint8Array(32))));
  return `gf_${base64.replaceAll('+', '-').replaceAll('/', '_').replace('=', '')}`;
}

export interface ClientOptions extends TransportOptions {
  /** A player's, or the operator's. Without one, only what is public can be read. */
  readonly token?: string;
  /** Sends all watches, and the moves in their matches, over one socket where one can be opened. */
  readonly socket?: boolean | SocketOptions;
  /** Adds entropy to each deal, keeps evidence, and checks each match's end, unless it is false. */
  readonly proof?: false | ProofOptions;
}

/**
 * The API, typed. A refusal is thrown as a `GemfallError`. Works in Node and in browsers.
 * `M` is a match of the built-in games, unless it is given as `OwnMatch` or `AnyMatch`.
 */
export class GemfallClient<M extends Playable = Match> {
  readonly decks: Decks;
  readonly seeks: Seeks;
  readonly tournaments: Tournaments;
  readonly ratings: Ratings;
  readonly moderation: Moderation;
  readonly webhooks: Webhooks;
  readonly playerWebhooks: PlayerWebhooks;
  readonly proofs: Proofs;
  private readonly clientProofs: ClientProofs<M>;
  private readonly entries: Entries<M>;
  private readonly api: Client<paths>;
  private readonly transport: Transport;
  private readonly live: SocketMatches | undefined;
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
    if (options.socket) {
      const hooks = options.socket === true ? {} : options.socket;
      const address = { server: baseUrl, token: options.token };
      this.live = new SocketMatches(new SharedSocket({ ...hooks, ...address }, this.transport));
    }
    const { server, token, fetch, retryForMs: patience, proof = {} } = options;
    const quiet = ({ retryForMs = patience }): Routes =>
      new GemfallClient<Match>({ server, token, fetch, retryForMs, proof: false });
    // Every game's match has the fields that proof reads, though `Playable` does not list them.
    const routes = this as Omit<Routes, 'read'> as Routes<M>;
    this.clientProofs = new ClientProofs({ routes, quiet }, proof, token !== undefined);
    this.proofs = this.clientProofs;
    this.entries = new Entries(this.api, this.clientProofs.fairEntry);
    this.decks = new Decks(this.api);
    this.seeks = new Seeks(this.api);
    this.tournaments = new Tournaments(this.api);
    this.ratings = new Ratings(this.api);
    this.moderation = new Moderation(this.api);
    this.webhooks = new Webhooks(this.api);
    this.playerWebhooks = new PlayerWebhooks(this.api);
  }

  /** A client of the same server, for another caller. */
  as(token: string): GemfallClient<M> {
    return new GemfallClient<M>({ ...this.options, token });
  }

  site({ signal }: Abortable = {}): Promise<Schemas['Site']> {
    return body(this.api.GET('/v1/site', { signal }));
  }

  async games({ signal }: Abortable = {}): Promise<readonly GameInfo[]> {
    return (await body<Schemas['GameList']>(this.api.GET('/v1/games', { signal }))).items;
  }

  /** One game, even if it is off and so is not among `games()`. Null if the server lacks it. */
  game(game: string, { signal }: Abortable = {}): Promise<GameInfo | null> {
    const init = { params: { path: { game } }, signal };
    return unlessMissing(body(this.api.GET('/v1/games/{game}', init)));
  }

  register(name: string): Promise<Schemas['RegisteredPlayer']> {
    return body(this.api.POST('/v1/players', { body: { name } }));
  }

  /** By an ID token from the site's provider. With `link`, this client's player takes that identity. */
  signIn(idToken: string, { link }: { link?: boolean } = {}): Promise<Schemas['RegisteredPlayer']> {
    return body(this.api.POST('/v1/sign-in', { body: { idToken, link } }));
  }

  /** For a page that has no ID token: gives the provider's URL to go to, and a verifier to keep. */
  startSignIn(redirectUri: string): Promise<Schemas['StartedSignIn']> {
    return body(this.api.POST('/v1/sign-in/start', { body: { redirectUri } }));
  }

  /** Gives the ID token, for the URL that the provider sent the browser back to. */
  finishSignIn(callbackUrl: string, verifier: string): Promise<Schemas['FinishedSignIn']> {
    return body(this.api.POST('/v1/sign-in/finish', { body: { callbackUrl, verifier } }));
  }

  identity({ signal }: Abortable = {}): Promise<Schemas['OwnIdentity']> {
    return body(this.api.GET('/v1/me/identity', { signal }));
  }

  me({ signal }: Abortable = {}): Promise<Schemas['PlayerProfile']> {
    return body(this.api.GET('/v1/me', { signal }));
  }

  rename(name: string): Promise<Schemas['PlayerProfile']> {
    return body(this.api.PATCH('/v1/me', { body: { name } }));
  }

  /** Erases your account, for good. */
  async eraseMe(): Promise<void> {
    await this.api.DELETE('/v1/me');
  }

  player(id: string, { signal }: Abortable = {}): Promise<Schemas['PlayerProfile']> {
    return body(this.api.GET('/v1/players/{id}', { params: { path: { id } }, signal }));
  }

  /** Your own token or, for the operator, a player's. Pass the new one to `as`. */
  async replaceToken(id?: string): Promise<Schemas['IssuedToken']> {
    if (id !== undefined)
      return body(this.api.POST('/v1/players/{id}/token', { params: { path: { id } } }));
    const token = newToken();
    await this.setToken(token);
    return { token };
  }

  /** Replaces your token with one from `newToken()`. Store that first, and no failure can lose it. */
  async setToken(token: string): Promise<void> {
    try {
      // The key only has it tried again.
      await this.api.PUT('/v1/me/token', { body: { token }, ...keyed({}) });
    } catch (error) {
      if (!(error instanceof GemfallError) || error.code !== 'unauthenticated') throw error;
      // The old token may be dead because an attempt worked, and its answer was lost.
      await this.as(token).me();
    }
  }

  /** Has the server commit to a seed, for one `create` or `rematch` of yours. */
  async deal({ signal }: Abortable = {}): Promise<Schemas['Deal']> {
    // The key only has it tried again. A deal that nobody hears of does no harm.
    const deal = await body<Schemas['Deal']>(this.api.POST('/v1/deals', { ...keyed({ signal }) }));
    this.clientProofs.fairEntry?.dealt(deal);
    return deal;
  }

  create(match: NewMatchFor<M>, options: CreateOptions = {}): Promise<M> {
    // The document's unions hold only the built-in games.
    return this.entries.create(match as NewMatch, options);
  }

  async read(id: string, { signal, ...query }: Abortable & QueryOf<'readMatch'> = {}): Promise<M> {
    const params = { path: { id }, query };
    const match = await body<M & MatchHead & Shown>(
      this.api.GET('/v1/matches/{id}', { params, signal }),
    );
    // A replay shows another time, and may be from another seat.
    if (query.version !== undefined || query.seat !== undefined) return match;
    this.clientProofs.recorder?.read(match);
    this.clientProofs.fairEntry?.offers.seen(match);
    return match;
  }

  async list({ signal, ...query }: Abortable & QueryOf<'listMatches'> = {}): Promise<
    Schemas['MatchPage']
  > {
    const page = await body<Schemas['MatchPage']>(
      this.api.GET('/v1/matches', { params: { query }, signal }),
    );
    for (const match of page.items) this.clientProofs.fairEntry?.offers.seen(match);
    return page;
  }

  move(id: string, move: MoveIn<M>, options: Keyed & QueryOf<'makeMove'> = {}): Promise<M> {
    const { wait, ifVersion, signal } = options;
    const params = { path: { id }, query: { wait, ifVersion } };
    const init = { params, body: move as Move, ...keyed(options) };
    const post = (): Promise<M & MatchHead> => body(this.api.POST('/v1/matches/{id}/moves', init));
    if (!this.live || wait) return this.recorded(post());
    const order = { matchId: id, move, ifVersion, key: init.headers['idempotency-key'] };
    return this.recorded(this.live.move(order, post, signal));
  }

  join(id: string, options: JoinOptions = {}): Promise<M> {
    return this.entries.join(id, options);
  }

  cancel(id: string, options: Keyed = {}): Promise<M> {
    const params = { path: { id } };
    const answer = this.api.POST('/v1/matches/{id}/cancel', { params, ...keyed(options) });
    return this.recorded(body(answer));
  }

  /** Gives an open seat of your match to a computer: by default the last, to `basic`. */
  seatComputer(id: string, options: ComputerOptions = {}): Promise<M> {
    return this.entries.seatComputer(id, options);
  }

  /** Offers a draw, or agrees to one. */
  draw(id: string, options: Keyed = {}): Promise<M> {
    const params = { path: { id } };
    const answer = this.api.POST('/v1/matches/{id}/draw', { params, ...keyed(options) });
    return this.recorded(body(answer));
  }

  resign(id: string, options: Keyed = {}): Promise<M> {
    const params = { path: { id } };
    const answer = this.api.POST('/v1/matches/{id}/resign', { params, ...keyed(options) });
    return this.recorded(body(answer));
  }

  /** Offers to play a finished match again, or accepts another player's offer. Gives the new match. */
  rematch(id: string, options: RematchOptions = {}): Promise<M> {
    return this.entries.rematch(id, options);
  }

  /** The latest offer to play a match again. To decline or withdraw it, `cancel` its `matchId`. */
  async rematchOffer(id: string, { signal }: Abortable = {}): Promise<RematchOffer | null> {
    const answer = this.api.GET('/v1/matches/{id}/rematch', { params: { path: { id } }, signal });
    return (await body<Schemas['Rematch']>(answer)).offer;
  }

  /** With `signed`, it carries a `receipt` for its last event. */
  export(
    id: string,
    { signal, ...query }: Abortable & QueryOf<'exportMatch'> = {},
  ): Promise<Schemas['MatchExport']> {
    return body(
      this.api.GET('/v1/matches/{id}/export', { params: { path: { id }, query }, signal }),
    );
  }

  /** The server's signature on where a match stands now, as a compact JWS. */
  async receipt(id: string, { signal }: Abortable = {}): Promise<string> {
    const answer = this.api.GET('/v1/matches/{id}/receipt', { params: { path: { id } }, signal });
    return (await body<Schemas['Receipt']>(answer)).receipt;
  }

  /** The public keys that receipts are checked with, as a JWKS. */
  keys({ signal }: Abortable = {}): Promise<Schemas['KeySet']> {
    // Without the token, a page on another origin needs no preflight.
    const headers = { authorization: null };
    return body(this.api.GET('/.well-known/jwks.json', { headers, signal }));
  }

  /** The export of every match that is over, newest first. It throws if it is cut off. */
  exports({ signal, ...query }: Abortable & QueryOf<'exportMatches'> = {}): AsyncGenerator<
    Schemas['MatchExport'],
    void
  > {
    const url = `${this.baseUrl}/v1/exports?${createQuerySerializer()(query)}`;
    return readExports(this.transport, new Request(url, { headers: this.headers, signal }), signal);
  }

  /** One page of the events of all your matches or, for the operator, of all matches. */
  feed({ signal, types, ...others }: FeedOptions = {}): Promise<FeedPage<EventIn<M>>> {
    const query = { ...others, types: types?.join(',') };
    return body(this.api.GET('/v1/feed', { params: { query }, signal }));
  }

  /** The feed page by page, and then as it grows, with each event once. It rides out outages. */
  followFeed(options: FeedOptions = {}): AsyncGenerator<FeedPage<EventIn<M>>, void> {
    return followFeed((page) => this.feed(page), options);
  }

  /** What has become of a match's open seats, even if it is private. Null if it had none. */
  invitation(id: string, { signal }: Abortable = {}): Promise<Schemas['Invitation'] | null> {
    const init = { params: { path: { id } }, signal };
    return unlessMissing(body(this.api.GET('/v1/matches/{id}/invitation', init)));
  }

  /** The log so far, from all its pages. */
  async events(id: string, { signal, after = 0 }: StreamOptions = {}): Promise<EventIn<M>[]> {
    const params = { path: { id }, query: { after, limit: 1000 } };
    const { items, next } = await body<{ items: EventIn<M>[]; next: number | null }>(
      this.api.GET('/v1/matches/{id}/events', { params, signal }),
    );
    return [...items, ...(next === null ? [] : await this.events(id, { signal, after: next }))];
  }

  /** The log, and then each event as it happens, until the match is over. It reconnects. */
  async *stream(id: string, options: StreamOptions = {}): AsyncGenerator<EventIn<M>, void> {
    const { transport, headers, live } = this;
    const url = `${this.baseUrl}/v1/matches/${encodeURIComponent(id)}/stream`;
    const connect = (after: number): EventBatches => {
      const overHttp = (signal?: AbortSignal): EventBatches =>
        eventStream(transport, `${url}?after=${after}`, headers, signal);
      return live?.events(id, after, overHttp, options.signal) ?? overHttp(options.signal);
    };
    const release = live?.socket.hold(options.signal);
    try {
      for await (const event of follow(transport, url, connect, options)) {
        this.clientProofs.recorder?.heard(event);
        yield event as EventIn<M>;
      }
    } finally {
      release?.();
    }
  }

  /** Each of your unfinished matches, and then each that changes, for ever. It reconnects. */
  watchMine({ signal, pollMs }: WatchOptions = {}): AsyncGenerator<MatchChange<M>, void> {
    const changes = new MyMatches(
      this,
      this.live,
      this.clientProofs.recorder,
      signal,
      pollMs,
    ).follow();
    return changes as AsyncGenerator<MatchChange<M>, void>;
  }

  private async recorded(answer: Promise<M & MatchHead>): Promise<M> {
    const match = await answer;
    this.clientProofs.recorder?.answered(match);
    return match;
  }
}
