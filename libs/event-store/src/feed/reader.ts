import type { Database, Statement } from '#database';
import type { Feed } from '#kernel';
import type { LoggedEvent } from '#match';
import { EVENT_COLUMNS } from '../columns.js';

/** A place in the feed: right after one event of the step at a position. */
export interface Place {
  readonly position: number;
  readonly version: number;
  /** Tells this step from another that a restored database has put at the same position. */
  readonly mark: string;
}

/** Before the first event ever stored. */
export const FEED_START: Place = { position: 0, version: 0, mark: '00000000' };

/** Which events a reader wants. Null means those of every player, or of every type. */
export interface Selection {
  readonly playerId: string | null;
  readonly types: readonly string[] | null;
  readonly limit: number;
}

/** Bounds the time of one statement that looks for a rare type. */
const MOST_STEPS_SEARCHED = 200_000;

const PLACES: Statement = {
  name: 'feed-places',
  text: `
    SELECT position::float8, last_version AS version,
      (SELECT left(md5(hash), 8) FROM events WHERE match_id = feed.match_id AND version = last_version) AS mark
    FROM feed WHERE position IN ($1, (SELECT max(position) FROM feed)) ORDER BY feed.position`,
};

const STEPS_OF_ALL = `
  SELECT position, match_id AS id, first_version AS first, last_version AS last FROM feed
  WHERE position BETWEEN $1 AND $3 AND ($4::text[] IS NULL OR types && $4)
  ORDER BY position LIMIT $5::integer + 1`;

// Whoever takes an open seat gets here all that they have missed: since the creation, or since they
// last gave a seat back.
const STEPS_OF_PLAYER = `
  SELECT position, match_id AS id, first, last_version AS last
  FROM feed_readers JOIN feed USING (position), LATERAL (
    SELECT CASE WHEN arrives THEN (
      SELECT coalesce(max(version), 0) + 1 FROM events
      WHERE match_id = feed.match_id AND version < first_version
        AND type = 'SeatGivenBack' AND (data ->> 'playerId')::uuid = player_id
    ) ELSE first_version END AS first
  ) AS unseen
  WHERE player_id = $6 AND position BETWEEN $1 AND $3 AND ($4::text[] IS NULL OR types && $4 OR arrives AND EXISTS (
    SELECT FROM events
    WHERE match_id = feed.match_id AND version >= first AND version < first_version AND type = ANY ($4)
  ))
  ORDER BY position LIMIT $5::integer + 1`;

// Every step but the one that is being resumed gives an event, so one more than the limit is enough.
const eventsOf = (steps: string): string => `
  SELECT position::float8, event.* FROM (${steps}) AS step, LATERAL (
    SELECT ${EVENT_COLUMNS} FROM events
    WHERE match_id = id AND version <= last
      AND version >= CASE position WHEN $1 THEN greatest(first, $2::integer + 1) ELSE first END
      AND ($4 IS NULL OR type = ANY ($4))
    ORDER BY version
  ) AS event
  ORDER BY step.position, version LIMIT $5`;

const OF_ALL: Statement = { name: 'feed-of-all', text: eventsOf(STEPS_OF_ALL) };
const OF_PLAYER: Statement = { name: 'feed-of-player', text: eventsOf(STEPS_OF_PLAYER) };

const PLAYERS: Statement = {
  name: 'feed-players',
  text: 'SELECT DISTINCT player_id AS id FROM feed_readers WHERE position > $1 AND position <= $2',
};

const MOST_STEPS_IN_BATCH = 200;
const MOST_SEARCHED_FOR_BATCH = 50_000;

const BATCH: Statement = {
  name: 'feed-batch',
  text: `
    WITH span AS (
      SELECT head, least($1::bigint + ${MOST_SEARCHED_FOR_BATCH}, head) AS until
      FROM (SELECT coalesce(max(position), 0) AS head FROM feed) AS last
    ), steps AS (
      SELECT position, match_id AS id, first_version, last_version FROM feed
      WHERE position > $1 AND position <= (SELECT until FROM span) AND types && $2
      ORDER BY position LIMIT ${MOST_STEPS_IN_BATCH}
    )
    SELECT head::float8,
      coalesce((SELECT max(position) FROM steps HAVING count(*) = ${MOST_STEPS_IN_BATCH}), until)::float8 AS until,
      (SELECT coalesce(json_agg(event ORDER BY position, version), '[]') FROM steps, LATERAL (
        SELECT ${EVENT_COLUMNS} FROM events
        WHERE match_id = id AND version BETWEEN first_version AND last_version AND type = ANY ($2)
        ORDER BY version
      ) AS event) AS events
    FROM span`,
};

/** Reads the feed's events as they are stored, with every secret. */
export class FeedReader implements Feed<LoggedEvent> {
  constructor(private readonly database: Database) {}

  async batchAfter(
    position: number,
    types: readonly string[],
  ): ReturnType<Feed<LoggedEvent>['batchAfter']> {
    const [batch] = await this.database.run<{ events: LoggedEvent[]; until: number; head: number }>(
      BATCH,
      [position, types],
    );
    const { events = [], until = 0, head = 0 } = batch ?? {};
    return { events, until, more: until < head };
  }

  async end(): Promise<Place> {
    return (await this.places(0)).at(-1) ?? FEED_START;
  }

  /** What follows a place, and where to go on. It is empty only at the end, and null for no place of this feed. */
  async read(
    after: Place,
    { playerId, types, limit }: Selection,
  ): Promise<{ events: LoggedEvent[]; next: Place } | null> {
    const places = [FEED_START, ...(await this.places(after.position))];
    const known = places.find(({ position }) => position === after.position);
    if (known?.mark !== after.mark || after.version > known.version) return null;

    const end = places.at(-1) ?? FEED_START;
    const span = playerId === null ? MOST_STEPS_SEARCHED : Infinity;
    for (let { position: from, version } = after; ; from += span + 1, version = 0) {
      const until = Math.min(from + span, end.position);
      const rows = await this.database.run<LoggedEvent & { position: number }>(
        playerId === null ? OF_ALL : OF_PLAYER,
        [from, version, until, types, limit, ...(playerId === null ? [] : [playerId])],
      );
      const last = rows.at(-1);
      if (!last && until < end.position) continue;
      const events = rows.map(({ position: _, ...event }) => event);
      if (!last || (rows.length < limit && until === end.position)) return { events, next: end };
      const [step] = await this.places(last.position);
      return step ? { events, next: { ...step, version: last.version } } : null;
    }
  }

  /** The players whose own feeds have a step after one position, up to another. */
  async playersBetween(after: number, until: number): Promise<Set<string>> {
    const rows = await this.database.run<{ id: string }>(PLAYERS, [after, until]);
    return new Set(rows.map(({ id }) => id));
  }

  /** The end of the step at a position, if there is one, and then the end of the feed. */
  private places(position: number): Promise<Place[]> {
    return this.database.run<Place>(PLACES, [position]);
  }
}
