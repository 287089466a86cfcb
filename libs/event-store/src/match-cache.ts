import { getHeapStatistics } from 'node:v8';
import DataLoader from 'dataloader';
import { LRUCache } from 'lru-cache';
import type { Database, Statement } from '#database';
import { evolve, isOver, type LoggedEvent, type Match, type Rulebook, type Step } from '#match';
import { EVENT_COLUMNS, isHidden } from './columns.js';

/** With its players' views a match of Gwent takes about 20 KB, so these take under a tenth of the heap. */
export const MOST_CACHED_MATCHES = Math.min(
  5000,
  Math.ceil(getHeapStatistics().heap_size_limit / 300_000),
);
/** A match that is further behind is sooner read from its snapshot. */
const MOST_EVENTS_BEHIND = 200;
/** A match's last step is kept only for long enough to be handed to those who watch it. */
const LAST_STEP_MS = 1000;

/** Servers tell each other of changes on this channel. */
export const CHANNEL = 'gemfall_matches';
/** Sent on it by a rebuild. A copy in memory may have come from a snapshot that was wrong. */
export const SNAPSHOTS_MENDED = 'snapshots-mended';

/** A restored database can hold another history of the same length, which then gives no row. */
const TAILS: Statement = {
  name: 'tails',
  text: `
    SELECT id, ${isHidden('id')} AS hidden, (
      SELECT coalesce(json_agg(event ORDER BY version), '[]') FROM (
        SELECT ${EVENT_COLUMNS} FROM events
        WHERE match_id = id AND version BETWEEN known.version + 1 AND known.version + ${MOST_EVENTS_BEHIND}
      ) AS event
    ) AS events
    FROM json_to_recordset($1) AS known (id uuid, version integer, hash text)
    WHERE hash = (SELECT hash FROM events WHERE match_id = id AND version = known.version)`,
};

/** What a log holds after a version. */
interface Tail {
  readonly id: string;
  readonly hidden: boolean;
  readonly events: readonly LoggedEvent[];
}

/** A match as the database has it. */
export interface Current {
  readonly match: Match;
  readonly hidden: boolean;
}

/**
 * The matches that this server has lately written or read, each with the events that led to it.
 * When another server moves one on, its new events are folded into the copy here. That is far
 * cheaper than a snapshot, whose board has to be dealt from the seed again before it is unpacked.
 */
export class MatchCache {
  private readonly steps = new LRUCache<string, Step>({
    max: MOST_CACHED_MATCHES,
    ttlAutopurge: true,
  });
  /** A notification wakes the readers of many matches at once, and they share one statement. */
  private readonly tails = new DataLoader<Match, Current | null>(
    (matches) => this.readTails(matches),
    { cache: false, batchScheduleFn: (read) => setImmediate(read) },
  );

  constructor(
    private readonly database: Database,
    private readonly rulebook: Rulebook,
  ) {}

  /** It was committed, but another server may have moved the match on since. */
  get(id: string): Step | undefined {
    return this.steps.get(id);
  }

  /** For a step that this server has just committed. */
  put(step: Step): void {
    this.steps.set(step.match.id, step, { ttl: isOver(step.match) ? LAST_STEP_MS : 0 });
  }

  /** For a match that was read from its snapshot. If it is the one that is here, readers share that. */
  share(match: Match): Match {
    const known = this.get(match.id)?.match;
    if (known?.hash === match.hash) return known;
    if (match.stranded || isOver(match)) this.steps.delete(match.id);
    else this.put({ follows: match.hash, events: [], match });
    return match;
  }

  clear(): void {
    this.steps.clear();
  }

  /**
   * Brings a match up to date, or gives null if it has to be read from its snapshot. So has every
   * match of a game from a file, whose state is stored as it is, and whose code may be slow.
   */
  async catchUp(id: string): Promise<Current | null> {
    const known = this.get(id)?.match;
    const game = known && this.rulebook.playable(known);
    if (!game || game.file !== undefined) return null;
    const current = await this.tails.load(known);
    if (!current) this.steps.delete(id);
    return current;
  }

  private async readTails(matches: readonly Match[]): Promise<(Current | null)[]> {
    const known = new Map(matches.map((match) => [match.id, match]));
    const asked = [...known.values()].map(({ id, version, hash }) => ({ id, version, hash }));
    const tails = await this.database.run<Tail>(TAILS, [JSON.stringify(asked)]);
    const folded = new Map(tails.map((tail) => [tail.id, this.fold(known.get(tail.id), tail)]));
    return matches.map(({ id }) => folded.get(id) ?? null);
  }

  private fold(known: Match | undefined, { events, hidden }: Tail): Current | null {
    if (!known || events.length === MOST_EVENTS_BEHIND) return null;
    const game = this.rulebook.forBoard(known);
    let match = known;
    try {
      for (const event of events) match = evolve(game, match, event);
    } catch {
      // A log that does not fold is for `gemfall rebuild` to report, and must not fail the batch.
      return null;
    }
    // The copy that was asked about may have been overtaken or dropped meanwhile.
    if (events.length > 0 && this.steps.peek(match.id)?.match === known)
      this.put({ follows: known.hash, events, match });
    return { match, hidden };
  }
}
