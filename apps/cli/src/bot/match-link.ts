// All that knows how a bot's matches travel: one watch of them all, on the client's socket.
import { EventEmitter, once } from 'node:events';
import {
  type AnyEvent,
  type AnyMatch,
  type AnyMove,
  type GemfallClient,
  keepTrying,
  type MatchChange,
  type MatchSummary,
  type Schemas,
} from '#client';

export class MatchLink {
  /** The newest that has been heard of each match. */
  private readonly latest = new Map<string, MatchChange>();
  /** The events that the socket has brought of each match, until they are asked for. */
  private readonly heard = new Map<string, AnyEvent[]>();
  private readonly changes = new EventEmitter().setMaxListeners(0);

  constructor(
    private readonly client: GemfallClient<AnyMatch>,
    private readonly signal: AbortSignal,
  ) {}

  /** Tells of each unfinished match of the player's, and then of each that changes, for ever. */
  watch(tell: (id: string) => void): Promise<void> {
    return this.persist(async () => {
      for await (const change of this.client.watchMine({ signal: this.signal })) {
        this.latest.set(change.matchId, change);
        const heard = this.heard.get(change.matchId) ?? [];
        heard.push(...(change.events ?? []));
        this.heard.set(change.matchId, heard);
        this.changes.emit(change.matchId);
        tell(change.matchId);
      }
    });
  }

  /** The match, once it has moved on from this. */
  async after({ id, version }: AnyMatch): Promise<AnyMatch> {
    while ((this.latest.get(id)?.version ?? 0) <= version)
      await once(this.changes, id, { signal: this.signal });
    return this.latest.get(id)?.match ?? this.read(id);
  }

  /** The events from one version to where the match stands. Only if some were not heard are they read. */
  async eventsUpTo({ id, version }: AnyMatch, after: number): Promise<AnyEvent[]> {
    const isWanted = (event: AnyEvent): boolean =>
      event.version > after && event.version <= version;
    const heard = this.heard.get(id) ?? [];
    this.heard.set(
      id,
      heard.filter((event) => event.version > version),
    );
    const wanted = heard.filter(isWanted);
    if (wanted.length === version - after) return wanted;
    const read = await this.persist(() => this.client.events(id, { after, signal: this.signal }));
    return read.filter(isWanted);
  }

  /** The newest of the player's matches that are in play. */
  async inPlay(): Promise<readonly MatchSummary[]> {
    const query = { status: 'playing', limit: 200, signal: this.signal } as const;
    return (await this.persist(() => this.client.list(query))).items;
  }

  forget(id: string): void {
    this.latest.delete(id);
    this.heard.delete(id);
  }

  read(id: string): Promise<AnyMatch> {
    return this.persist(() => this.client.read(id, { signal: this.signal }));
  }

  move(id: string, move: AnyMove): Promise<AnyMatch> {
    return this.act((keyed) => this.client.move(id, move, keyed));
  }

  /** With a key of ours, the client would have to excuse a log that lacks its entropy. */
  join(id: string, deck: Deck): Promise<AnyMatch> {
    return this.persist(() => this.client.join(id, { deck, signal: this.signal }));
  }

  resign(id: string): Promise<AnyMatch> {
    return this.act((keyed) => this.client.resign(id, keyed));
  }

  private act(send: (keyed: Keyed) => Promise<AnyMatch>): Promise<AnyMatch> {
    const keyed = { idempotencyKey: crypto.randomUUID(), signal: this.signal };
    return this.persist(() => send(keyed));
  }

  private persist<T>(attempt: () => Promise<T>): Promise<T> {
    return keepTrying(attempt, { signal: this.signal });
  }
}

export type Deck = Schemas['JoinRequest']['deck'];

interface Keyed {
  readonly idempotencyKey: string;
  readonly signal: AbortSignal;
}
