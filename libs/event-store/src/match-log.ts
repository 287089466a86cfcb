import { setTimeout as sleep } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import { NIL } from 'uuid';
import type { Database, Statement, Transaction } from '#database';
import { Conflict } from '#kernel';
import {
  type CancelReason,
  lifeCycleEventSchema,
  type LoggedEvent,
  type Match,
  type Rulebook,
  type Step,
} from '#match';
import { type Append, APPEND, type Appended, Appender, valuesOf } from './append.js';
import { EVENT_COLUMNS, isHidden } from './columns.js';
import { MatchCache } from './match-cache.js';
import { timestamp } from './projection.js';
import { Replays } from './replays.js';
import { seatingEventsOf, type Snapshot, Snapshots } from './snapshots.js';

const snapshotsWhere = (condition: string): string => `
  SELECT id, version, projection_version AS "projectionVersion", state,
    (SELECT data FROM events WHERE match_id = id AND version = 1) AS setup,
    ${seatingEventsOf('id')} AS seating, ${isHidden('id')} AS hidden
  FROM matches WHERE ${condition}`;

const LOAD: Statement = { name: 'load', text: snapshotsWhere('id = $1') };
const LOAD_ALL: Statement = { name: 'load-all', text: snapshotsWhere('id = ANY ($1)') };

const EVENTS: Statement = {
  name: 'events',
  text: `
    SELECT ${EVENT_COLUMNS}
    FROM events WHERE match_id = $1 AND version > $2 AND version <= $3 ORDER BY version`,
};

const SETUPS: Statement = {
  name: 'setups',
  text: `
    SELECT match_id AS id, data AS setup, ${seatingEventsOf('first.match_id')} AS seating,
      ${isHidden('first.match_id')} AS hidden
    FROM events AS first WHERE match_id = ANY ($1) AND version = 1`,
};

/** Gives the exceptions, so that a poll of ten thousand watches has no rows to read. */
const VERSIONS_UNLIKE: Statement = {
  name: 'versions-unlike',
  text: `
    SELECT place::integer - 1 AS place, stored AS version FROM (
      SELECT ordinality AS place, version, coalesce((SELECT version FROM matches WHERE id = asked.id), 0) AS stored
      FROM ROWS FROM (json_to_recordset($1) AS (id uuid, version integer)) WITH ORDINALITY AS asked OFFSET 0
    ) AS compared WHERE stored <> version`,
};

export const LAST_POSSIBLE_VERSION = 2 ** 31 - 1;
const PAGE = 500;
const LIST_PATIENCE_MS = 500;

const marked = (match: Match, { hidden }: Pick<Snapshot, 'hidden'>): Match =>
  hidden ? { ...match, hidden } : match;

/** Every match's events, and the projection that is written with them. */
export class MatchLog {
  readonly replays: Replays;
  private readonly snapshots: Snapshots;
  private readonly appender: Appender;
  private readonly cache: MatchCache;
  private readonly listed = new LRUCache<string, Match>({ max: 2000 });

  constructor(
    private readonly database: Database,
    rulebook: Rulebook,
  ) {
    this.snapshots = new Snapshots(rulebook);
    this.appender = new Appender(database, this.snapshots);
    this.replays = new Replays(database, rulebook, this.snapshots, (id, upTo) =>
      this.pages(id, 0, upTo),
    );
    this.cache = new MatchCache(database, rulebook);
  }

  /** The latest of a match that this server has written or read. Another may have moved it on since. */
  recall(id: string): Step | undefined {
    return this.cache.get(id);
  }

  /** A match as it stands: the copy that this server has and the events since, or else its snapshot. */
  async find(id: string): Promise<Match | null> {
    const current = await this.cache.catchUp(id);
    if (current) return marked(current.match, current);
    const [row] = await this.database.run<Snapshot>(LOAD, [id]);
    if (!row?.setup) return null;
    const stored = await this.restore(row);
    const match = stored.stranded ? await this.replays.refit(stored) : stored;
    return marked(this.cache.share(match), row);
  }

  /** For a reader who has heard of a version. It reads nothing if this server has got that far. */
  findAtLeast(id: string, version: number): Match | Promise<Match | null> {
    const step = this.recall(id);
    if (!step || step.match.version < version) return this.find(id);
    // Only the database knows whether a match is hidden from one who no longer has a seat in it.
    return step.events.some(({ type }) => type === 'SeatGivenBack') ? this.find(id) : step.match;
  }

  /** Drops all that is remembered, since it may differ from the snapshots. */
  forget(): void {
    this.cache.clear();
    this.listed.clear();
  }

  /** The events after a version that led to a match, if they are still at hand. */
  recallEvents({ id, hash }: Match, after: number): readonly LoggedEvent[] | undefined {
    const step = this.recall(id);
    const known = step?.match.hash === hash ? step.events : [];
    const first = known.findIndex(({ version }) => version === after + 1);
    return first < 0 ? undefined : known.slice(first);
  }

  /** For a reader who has no use for the board, and so need not wait for a replay after an edit. */
  async findWithoutBoard(id: string): Promise<Match | null> {
    const [match = null] = await this.findAll([id]);
    return match;
  }

  /** Some matches, in any order, for a reader who has no use for their boards. */
  async findAll(ids: readonly string[]): Promise<Match[]> {
    const rows = await this.database.run<Snapshot>(LOAD_ALL, [ids]);
    return Promise.all(rows.map(async (row) => marked(await this.restore(row), row)));
  }

  /** The matches in rows that a list has found. Only a running one needs its board, for its moves. */
  async restoreAll(
    rows: readonly (Omit<Snapshot, 'setup' | 'seating'> & { status: string })[],
  ): Promise<Match[]> {
    const firsts = await this.setups(rows.map(({ id }) => id));
    const setups = new Map(firsts.map((first) => [first.id, first]));
    const matches: Promise<Match>[] = [];
    for (const row of rows) {
      const setup = setups.get(row.id);
      if (!setup) continue;
      matches.push(this.forList({ ...row, ...setup }).then((match) => marked(match, setup)));
    }
    return Promise.all(matches);
  }

  /** A match that takes long to replay is listed without its moves meanwhile. */
  private async forList(row: Snapshot): Promise<Match> {
    const match = await this.restore(row);
    if (match.progress.status !== 'playing') return match;
    if (!match.stranded) return this.knownCopyOf(match);
    return Promise.race([
      this.replays.refit(match),
      sleep(LIST_PATIENCE_MS, match, { ref: false }),
    ]);
  }

  /** Unpacking a board doubles the cost of a row in a list, so a copy with the same hash is reused. */
  private knownCopyOf(match: Match): Match {
    const copies = [this.recall(match.id)?.match, this.listed.get(match.id)];
    const known = copies.find((copy) => copy?.hash === match.hash);
    if (!known) this.listed.set(match.id, match);
    return known ?? match;
  }

  private setups(
    ids: readonly string[],
  ): Promise<Pick<Snapshot, 'id' | 'setup' | 'seating' | 'hidden'>[]> {
    return this.database.run(SETUPS, [ids]);
  }

  /** Folds the log if the row is of an older shape. */
  private async restore(row: Snapshot): Promise<Match> {
    return this.snapshots.read(row) ?? this.replays.at(row.id, row.version);
  }

  /**
   * Throws a `Conflict` if the match's next version or the key is taken. Without a transaction, it
   * shares a commit with the other appends of the moment.
   */
  async append(append: Append, transaction?: Transaction): Promise<Appended> {
    const appended = await this.appender.append(append, transaction);
    const { step } = append;
    if (!appended) throw new Conflict();
    if (transaction) transaction.afterCommit(() => this.cache.put(step));
    else this.cache.put(step);
    return appended;
  }

  /** Loads and appends nothing, and fails if a move would find a table locked or forbidden. */
  async probe(): Promise<void> {
    await this.find(NIL);
    await this.database.run(APPEND, valuesOf([], this.snapshots));
  }

  /** Sets when a match falls due, unless an append has set that since the match was read. */
  async postpone({ id, version }: Match, until: number | null): Promise<void> {
    await this.database.prisma.match.updateMany({
      where: { id, version },
      data: { dueAt: timestamp(until) },
    });
  }

  /** Those of a list that are at another version than it says, by their places in it. A missing one is at 0. */
  versionsUnlike(
    expected: readonly Pick<Match, 'id' | 'version'>[],
  ): Promise<{ place: number; version: number }[]> {
    return this.database.run(VERSIONS_UNLIKE, [JSON.stringify(expected)]);
  }

  /** Those of these matches that the operator has hidden. */
  async hiddenAmong(ids: string[]): Promise<Set<string>> {
    if (ids.length === 0) return new Set();
    const rows = await this.database.prisma.hiddenMatch.findMany({
      where: { matchId: { in: ids } },
    });
    return new Set(rows.map(({ matchId }) => matchId));
  }

  /** Of a cancelled match. Only its last event holds the reason. */
  async whyCancelled({ id, version }: Match): Promise<CancelReason> {
    const [last] = await this.events(id, version - 1);
    const event = lifeCycleEventSchema.parse(last);
    if (event.type === 'MatchCancelled') return event.data.reason;
    throw new Error(`Match ${id} is cancelled, but its log ends otherwise.`);
  }

  /** The events after one version, up to and including another. */
  async events(id: string, after = 0, upTo = LAST_POSSIBLE_VERSION): Promise<LoggedEvent[]> {
    const events: LoggedEvent[] = [];
    for await (const page of this.pages(id, after, upTo)) events.push(...page);
    return events;
  }

  /** The embedded database answers on this thread, so a long log is not asked for all at once. */
  private async *pages(id: string, after: number, upTo: number): AsyncGenerator<LoggedEvent[]> {
    for (let from = after; from < upTo; from += PAGE) {
      const last = Math.min(from + PAGE, upTo);
      const page = await this.database.run<LoggedEvent>(EVENTS, [id, from, last]);
      yield page;
      if (page.at(-1)?.version !== last) return;
    }
  }
}
