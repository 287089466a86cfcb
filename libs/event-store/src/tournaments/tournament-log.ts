import { LRUCache } from 'lru-cache';
import {
  type Database,
  limitIdling,
  missedTurn,
  type Session,
  type Statement,
  type Transaction,
} from '#database';
import {
  evolve,
  type LoggedTournamentEvent,
  type Tournament,
  type TournamentEvent,
  tournamentFrom,
} from '#tournament';
import { LAST_POSSIBLE_VERSION } from '../match-log.js';

/** A tournament's log, folded up to a version. */
export interface Folded {
  readonly state: Tournament;
  readonly version: number;
  readonly createdAt: string;
  /** The time of the event at `version`. */
  readonly at: string;
  /** By the operator. That is kept beside the log. */
  readonly hidden: boolean;
}

/** A row of `tournament_events` as a `LoggedTournamentEvent`. */
export const TOURNAMENT_EVENT_COLUMNS = `tournament_id AS "tournamentId", version, type,
  to_char(at AT TIME ZONE 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"') AS at, data`;

const EVENTS: Statement = {
  name: 'tournament-events',
  text: `
    SELECT ${TOURNAMENT_EVENT_COLUMNS}
    FROM tournament_events WHERE tournament_id = $1 AND version > $2 AND version <= $3
    ORDER BY version`,
};

const HIDDEN: Statement = {
  name: 'hidden-tournament',
  text: 'SELECT FROM hidden_tournaments WHERE tournament_id = $1',
};

const LOCK: Statement = {
  name: 'lock-tournament',
  text: 'SELECT id FROM tournaments WHERE id = $1 FOR UPDATE',
};

const APPEND: Statement = {
  name: 'append-to-tournament',
  text: `
    INSERT INTO tournament_events (tournament_id, version, type, at, data)
    SELECT * FROM json_to_recordset($1)
      AS event ("tournamentId" uuid, version integer, type text, at timestamptz, data json)`,
};

/** Every tournament's events. No state is stored: a tournament is whatever its log folds to. */
export class TournamentLog {
  private readonly folded = new LRUCache<string, Folded>({ max: 500 });

  constructor(private readonly database: Database) {}

  /** The events after one version, up to and including another. */
  events(id: string, after = 0, upTo = LAST_POSSIBLE_VERSION): Promise<LoggedTournamentEvent[]> {
    return this.database.run<LoggedTournamentEvent>(EVENTS, [id, after, upTo]);
  }

  find(id: string): Promise<Folded | null> {
    return this.fold(this.database, id);
  }

  /** Keeps every other writer out until the commit. Call it before the transaction appends. */
  async lock(transaction: Transaction, id: string): Promise<Folded | null> {
    await limitIdling(this.database, transaction);
    await transaction.run(LOCK, [id]).catch(missedTurn);
    return this.fold(transaction, id);
  }

  /** Gives the events their places after `before`, which is null for a new tournament. */
  async append(
    transaction: Transaction,
    before: Folded | null,
    events: readonly TournamentEvent[],
  ): Promise<{ logged: LoggedTournamentEvent[]; after: Folded }> {
    const state = before ? events.reduce(evolve, before.state) : tournamentFrom(events);
    const { version = 0, at: lastAt = '', hidden = false } = before ?? {};
    const now = new Date().toISOString();
    const at = now > lastAt ? now : lastAt;
    const logged = events.map((event, index) => {
      return { ...event, tournamentId: state.plan.id, version: version + index + 1, at };
    });
    await transaction.run(APPEND, [JSON.stringify(logged)]);
    const createdAt = before?.createdAt ?? at;
    return { logged, after: { state, version: version + events.length, createdAt, at, hidden } };
  }

  /** Goes on from the last fold, if its last event is still there: a restore can change history. */
  private async fold(reader: Session, id: string): Promise<Folded | null> {
    const known = this.folded.get(id);
    const span = [id, (known?.version ?? 1) - 1, LAST_POSSIBLE_VERSION];
    const [first, ...rest] = await reader.run<LoggedTournamentEvent>(EVENTS, span);
    if (known && known.at !== first?.at) {
      this.folded.delete(id);
      return this.fold(reader, id);
    }
    if (!first) return null;

    const { version, at } = rest.at(-1) ?? first;
    const state = rest.reduce(evolve, known?.state ?? tournamentFrom([first]));
    const hidden = (await reader.run(HIDDEN, [id])).length > 0;
    const folded = { state, version, at, createdAt: known?.createdAt ?? first.at, hidden };
    this.folded.set(id, folded);
    return folded;
  }
}
