import { Injectable } from '@nestjs/common';
import { Database, type Statement } from '#database';
import {
  EVENT_COLUMNS,
  TOURNAMENT_EVENT_COLUMNS,
  seatingEventsOf,
  type Snapshot,
} from '#event-store';
import { type DueTable, DueWork, type Lease } from '#kernel';
import type { LoggedEvent, Seat, Setup } from '#match';
import type { LoggedTournamentEvent, Plan } from '#tournament';
import { ATTEMPT_MS } from './webhook-sender.js';
import type { Attempt } from './webhook.dto.js';

/** A delivery that this server has taken, with all that its endpoint says about sending it. */
export interface Leased extends Lease {
  readonly lease: string;
  readonly endpointId: string;
  /** Both are null unless it is about a match. */
  readonly event: LoggedEvent | null;
  readonly setup: Setup | null;
  /** Both are null unless it is about a tournament. */
  readonly tournamentEvent: LoggedTournamentEvent | null;
  readonly plan: Plan | null;
  readonly seating: Snapshot['seating'];
  /** As the match now stands. */
  readonly rated: boolean | null;
  readonly seat: Seat | null;
  readonly attempts: readonly Attempt[];
  readonly failures: number;
  readonly createdAt: Date;
  readonly url: string;
  readonly secrets: readonly string[];
}

const MOST_ATTEMPTS_KEPT = 50;

const DUE_ENDPOINTS: Statement = {
  name: 'due-endpoints',
  text: `
    SELECT id FROM webhook_endpoints AS endpoint WHERE enabled
    AND EXISTS (SELECT FROM webhook_deliveries WHERE endpoint_id = endpoint.id AND next_attempt_at <= now())`,
};

const ofEndpoint = (value: string): string =>
  `(SELECT ${value} FROM webhook_endpoints WHERE id = $5)`;

// If this server dies, the delivery falls due again once its attempt must have ended. All that
// a delivery says comes with its lease, since a query for each would bound a receiver's speed.
const DUE: DueTable = {
  table: 'webhook_deliveries',
  dueAt: 'next_attempt_at',
  leaseMs: ATTEMPT_MS + 10_000,
  where: `endpoint_id = $5 AND (SELECT enabled AND deleted_at IS NULL FROM webhook_endpoints WHERE id = $5)`,
  set: 'lease = gen_random_uuid()',
  returning: `
      lease, endpoint_id AS "endpointId", attempts, failures, created_at AS "createdAt",
      (SELECT to_json(event) FROM (
        SELECT ${EVENT_COLUMNS} FROM events WHERE match_id = webhook_deliveries.match_id AND version = webhook_deliveries.version
      ) AS event) AS event,
      (SELECT data FROM events WHERE match_id = webhook_deliveries.match_id AND version = 1) AS setup,
      ${seatingEventsOf('webhook_deliveries.match_id')} AS seating,
      (SELECT rated FROM matches WHERE id = webhook_deliveries.match_id) AS rated,
      (SELECT to_json(event) FROM (
        SELECT ${TOURNAMENT_EVENT_COLUMNS} FROM tournament_events
        WHERE tournament_id = webhook_deliveries.tournament_id AND version = webhook_deliveries.version
      ) AS event) AS "tournamentEvent",
      (SELECT data FROM tournament_events WHERE tournament_id = webhook_deliveries.tournament_id AND version = 1) AS plan,
      ${ofEndpoint("CASE WHEN view = 'seat' THEN seat END")} AS seat,
      ${ofEndpoint('url')} AS url,
      ${ofEndpoint('array_remove(ARRAY[secret, CASE WHEN old_secret_until > now() THEN old_secret END], NULL)')} AS secrets`,
};

// The endpoint's row is written when it starts or stops failing, and hourly in between. Two days
// with no attempt end a run of failures, so that one bad moment cannot disable a quiet endpoint.
const RECORD: Statement = {
  name: 'record-attempt',
  text: `
    WITH recorded AS (
      UPDATE webhook_deliveries
      SET lease = NULL, status = CASE WHEN $3 = 'pending' THEN status ELSE $3 END,
        attempts = $4, failures = failures + ($3 <> 'delivered')::integer,
        next_attempt_at = CASE WHEN status = 'pending' THEN now() + $5 * interval '1 s' END,
        finished_at = CASE WHEN $3 = 'pending' THEN finished_at ELSE now() END
      WHERE id = $1 AND lease = $2 RETURNING endpoint_id
    ),
    recovered AS (
      UPDATE webhook_endpoints SET failing_since = NULL
      FROM recorded WHERE id = endpoint_id AND $3 = 'delivered' AND failing_since IS NOT NULL
    )
    UPDATE webhook_endpoints
    SET last_failed_at = now(), failing_since = coalesce(
      CASE WHEN last_failed_at > now() - interval '2 days' THEN failing_since END, now())
    FROM recorded WHERE id = endpoint_id AND $3 <> 'delivered'
      AND (failing_since IS NULL OR last_failed_at < now() - interval '1 hour')
    RETURNING failing_since < now() - interval '5 days' AS hopeless`,
};

const DISABLE: Statement = {
  name: 'disable-endpoint',
  text: `
    WITH disabled AS (
      UPDATE webhook_endpoints SET enabled = false, disabled_reason = $3 WHERE id = $1 AND url = $2 AND enabled RETURNING id
    )
    UPDATE webhook_deliveries SET status = 'failed', next_attempt_at = NULL, finished_at = now()
    WHERE id = ANY (ARRAY(
      SELECT delivery.id FROM webhook_deliveries AS delivery JOIN disabled ON endpoint_id = disabled.id
      WHERE next_attempt_at IS NOT NULL FOR UPDATE OF delivery SKIP LOCKED
    ))`,
};

/** The deliveries that appends have written. Any number of servers can work through them. */
@Injectable()
export class Outbox {
  private readonly due: DueWork<Leased>;

  constructor(private readonly database: Database) {
    this.due = new DueWork(database, DUE);
  }

  async dueEndpoints(): Promise<string[]> {
    return (await this.database.run<{ id: string }>(DUE_ENDPOINTS, [])).map(({ id }) => id);
  }

  lease(endpointId: string, most: number): Promise<Leased[]> {
    return this.due.lease(most, { filter: endpointId });
  }

  /** Does nothing if the lease has passed on. True if the endpoint has now failed for five days. */
  async record(
    { id, lease, attempts }: Leased,
    attempt: Attempt,
    retryInSeconds: number | null,
  ): Promise<boolean> {
    const unsent = retryInSeconds === null ? 'failed' : 'pending';
    const status = attempt.error === null ? 'delivered' : unsent;
    const history = JSON.stringify([...attempts, attempt].slice(-MOST_ATTEMPTS_KEPT));
    const [row] = await this.database.run<{ hopeless: boolean }>(RECORD, [
      id,
      lease,
      status,
      history,
      retryInSeconds,
    ]);
    return row?.hopeless ?? false;
  }

  /** Hands a delivery back untried, for another server to take at once. */
  async release({ id, lease }: Leased): Promise<void> {
    await this.database.prisma.webhookDelivery.updateMany({
      where: { id, lease, status: 'pending' },
      data: { lease: null, nextAttemptAt: new Date() },
    });
  }

  /** Fails all that is pending, so that `recover` finds it. An endpoint with a new URL is spared. */
  async disable({ endpointId, url }: Leased, reason: string): Promise<void> {
    await this.database.run(DISABLE, [endpointId, url, reason]);
  }
}
