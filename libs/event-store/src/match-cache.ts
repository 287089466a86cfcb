import { getHeapStatistics } from 'node:v8';
import DataLoader from 'dataloader';
import { LRUCache } from 'lru-cache';
import type { Database, Statement } from '#database';
import { isOver, type LoggedEvent, type Match, type Step } from '#match';
import { EVENT_COLUMNS, isHidden } from './columns.js';
import { isMisfit, type Replays } from './replays.js';

/** With its players' views a match of Gwent takes about 20 KB, so these take under a tenth of the heap. */
export const MOST_CACHED_MATCHES = Math.min(
  5000,
  Math.ceil(getHeapStatistics().heap_size_limit / 300_000),
);
/** A match that is further behind is sooner read from its snapshot. */
const MOST_BEHIND = { steps: 4, events: 200 };
/** A match's last step is kept only for long enough to be handed to those who watch it. */
const LAST_STEP_MS = 1000;

/** A restored database can hold another history of the same length, which then gives no row. */
const TAILS: Statement = {
  name: 'tails',
  text: `
    SELECT id, ${isHidden('id')} AS hidden, (
      SELECT coalesce(json_agg(event ORDER BY version), '[]') FROM (
        SELECT ${EVENT_COLUMNS} FROM events
        WHERE match_id = id AND version BETWEEN known.version + 1 AND known.version + ${MOST_BEHIND.events}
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
  private readonly tails = new DataLoader<Match, Promise<Current | null>>(
    (matches) => this.readTails(matches),
    { cache: false, batchScheduleFn: (read) => setImmediate(read) },
  );

  constructor(
    private readonly database: Database,
    private readonly replays: Replays,
  ) {}

  /** It was committed, but another server may have moved the match on since. */
  get(id: string): Step | undefined {
    return this.steps.get(id);
  }

  /** For a step that this server has just committed. */
  put(step: Step): void {
    this.steps.set(step.match.id, step, { ttl: isOver(step.match) ? LAST_STEP_MS : 0 });
  }

  /** For one that it has read, which may have been overtaken meanwhile. */
  offer(step: Step): void {
    const { id, version } = step.match;
    if (version > (this.steps.peek(id)?.match.version ?? 0)) this.put(step);
  }

  /** Brings a match up to date. Null if it is not here, or has to be read afresh. */
  async catchUp(id: string): Promise<Current | null> {
    const known = this.get(id)?.match;
    if (!known) return null;
    const current = known.stranded ? null : await this.tails.load(known);
    if (!current) this.steps.delete(id);
    return current;
  }

  private async readTails(matches: readonly Match[]): Promise<Promise<Current | null>[]> {
    const known = new Map(matches.map((match) => [match.id, match]));
    const asked = [...known.values()].map(({ id, version, hash }) => ({ id, version, hash }));
    const tails = await this.database.run<Tail>(TAILS, [JSON.stringify(asked)]);
    const folded = new Map(tails.map((tail) => [tail.id, this.fold(known.get(tail.id), tail)]));
    return matches.map(async ({ id }) => (await folded.get(id)) ?? null);
  }

  private async fold(known: Match | undefined, { events, hidden }: Tail): Promise<Current | null> {
    if (!known || events.length === MOST_BEHIND.events) return null;
    if (events.some(({ step }) => step > known.step + MOST_BEHIND.steps)) return null;
    let match = known;
    try {
      for (const event of events) match = await this.replays.step(match, event);
    } catch (error) {
      if (isMisfit(error)) return null;
      throw error;
    }
    if (events.length > 0) this.offer({ follows: known.hash, events, match });
    return { match, hidden };
  }
}
