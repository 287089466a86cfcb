import type { FeedOptions, FeedPage } from './feed.js';
import { pause } from './retry.js';
import type { EvidenceRecorder } from './proof/evidence-recorder.js';
import type { AnyEvent, AnyMatch, QueryOf, Schemas } from './shapes.js';
import type { SocketMatches } from './socket/socket-matches.js';
import { isLast } from './stream.js';
import type { Abortable } from './transport.js';

/** Word that a match has reached at least this version. */
export interface MatchChange<M = AnyMatch> {
  readonly matchId: string;
  readonly version: number;
  /** The match at that version, if the socket brought it. Otherwise `read` it. */
  readonly match?: M;
  /** The step that led there, if the socket brought it. Earlier steps may have been left out. */
  readonly events?: readonly AnyEvent[];
}

export interface WatchOptions extends Abortable {
  /**
   * With no socket, the feed is read this often and no request is held. That is for a browser,
   * which shares six connections among all its tabs.
   */
  readonly pollMs?: number;
}

interface Reader {
  list(query: Abortable & QueryOf<'listMatches'>): Promise<Schemas['MatchPage']>;
  feed(options: FeedOptions): Promise<FeedPage<AnyEvent>>;
}

type Changes = AsyncGenerator<MatchChange, void>;

const WAIT_SECONDS = 30;

/** Follows all of a player's matches: on the socket if there is one, and otherwise in the feed. */
export class MyMatches {
  /** The last version told of each unfinished match. */
  private readonly told = new Map<string, number>();
  /** Those of them that are known to be in play. A seat at any other can be given back. */
  private readonly started = new Set<string>();

  constructor(
    private readonly client: Reader,
    private readonly live: SocketMatches | undefined,
    private readonly recorder: EvidenceRecorder | undefined,
    private readonly signal: AbortSignal | undefined,
    private readonly pollMs: number | undefined,
  ) {}

  async *follow(): Changes {
    const release = this.live?.socket.hold(this.signal);
    try {
      for (;;) {
        const worked = yield* this.onSocket();
        this.signal?.throwIfAborted();
        if (!worked) yield* this.untilSocketOpens();
      }
    } finally {
      release?.();
    }
  }

  private async *onSocket(): AsyncGenerator<MatchChange, boolean> {
    let agreed = false;
    for await (const steps of this.live?.mine(this.signal) ?? []) {
      // The watch is made first, so that nothing falls between it and the lists.
      if (!agreed) yield* this.catchUp();
      agreed = true;
      for (const { matchId, match, events } of steps) {
        // The step in which the player gives a seat back is the last that they are told of.
        const isSeated = match.you !== null;
        if (!isSeated && !this.told.has(matchId)) continue;
        if (match.status === 'playing') this.started.add(matchId);
        this.recorder?.answered(match);
        const change = { matchId, version: match.version, match, events };
        yield* this.tell(change, !isSeated || events.some(isLast));
      }
    }
    return agreed;
  }

  private async *untilSocketOpens(): Changes {
    const stopgap = this.live?.untilOpen(this.signal);
    try {
      yield* this.inFeed(stopgap?.signal ?? this.signal);
    } catch (error) {
      if (!stopgap?.signal.aborted || this.signal?.aborted) throw error;
    } finally {
      stopgap?.abort();
    }
  }

  private async *inFeed(signal: AbortSignal | undefined): Changes {
    const end = await this.client.feed({ after: 'now', signal });
    yield* this.catchUp();
    const { pollMs } = this;
    for (let after = end.next; ;) {
      const { items, next } = await this.client.feed({
        after,
        wait: pollMs ? 0 : WAIT_SECONDS,
        signal,
      });
      after = next;
      for (const event of items) {
        if (event.type === 'MatchStarted') this.started.add(event.matchId);
        this.recorder?.heard(event);
        yield* this.tell({ matchId: event.matchId, version: event.version }, isLast(event));
      }
      if (pollMs && items.length === 0) await pause(pollMs, signal);
    }
  }

  /** Tells of whatever has changed while nothing was watching. */
  private async *catchUp(): Changes {
    const unlisted = new Set(this.told.keys());
    for (const status of ['waiting', 'playing'] as const) {
      let cursor: string | undefined;
      do {
        const { items, next } = await this.client.list({ status, cursor, signal: this.signal });
        for (const match of items) {
          const { id, version } = match;
          if (status === 'playing') this.started.add(id);
          this.recorder?.read(match);
          unlisted.delete(id);
          yield* this.tell({ matchId: id, version }, false);
        }
        cursor = next ?? undefined;
      } while (cursor);
    }
    // A match that has left the lists has ended, or its seat was given back. Either took an event.
    const last = await this.lastVersionsOf(unlisted);
    for (const matchId of unlisted) {
      if (last.has(matchId) || this.started.has(matchId)) this.recorder?.ended(matchId);
      const version = last.get(matchId) ?? (this.told.get(matchId) ?? 0) + 1;
      yield* this.tell({ matchId, version }, true);
    }
  }

  /**
   * A caller that has moved meanwhile would take too low a version for old news, and wait for ever.
   * They come from the newest pages of the lists, since reading a match that lacks its rules is a 503.
   */
  private async lastVersionsOf(ended: ReadonlySet<string>): Promise<Map<string, number>> {
    const last = new Map<string, number>();
    for (const status of ['finished', 'cancelled'] as const) {
      if (last.size === ended.size) break;
      const { items } = await this.client.list({ status, limit: 200, signal: this.signal });
      for (const { id, version } of items) if (ended.has(id)) last.set(id, version);
    }
    return last;
  }

  private *tell(change: MatchChange, isOver: boolean): Generator<MatchChange, void> {
    if (isOver) this.started.delete(change.matchId);
    if (change.version <= (this.told.get(change.matchId) ?? 0)) return;
    if (isOver) this.told.delete(change.matchId);
    else this.told.set(change.matchId, change.version);
    yield change;
  }
}
