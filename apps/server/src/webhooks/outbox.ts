import { Injectable } from '@nestjs/common';
import { Database, type Statement } from '#database';
import { EVENT_COLUMNS, TOURNAMENT_EVENT_COLUMNS } from '#event-store';
import type { LoggedEvent, Seat, Setup } from '#match';
import type { LoggedTournamentEvent, Plan } from '#tournament';
import { ATTEMPT_MS } from './courier.js';
import type { Attempt } from './webhook.dto.js';

/** A delivery that this server has taken, with all that its endpoint says about sending it. */
export interface Leased {
  readonly id: string;
  readonly lease: string;
  readonly endpointId: string;
  /** Both are null unless it is about a match. */
  readonly event: LoggedEvent | null;
  readonly setup: Setup | null;
  /** Both are null unless it is about a tournament. */
  readonly tournamentEvent: LoggedTournamentEvent | null;
  readonly plan: Plan | null;
  /** The player who now holds seat 1. */
  readonly guestId: string | null;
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

// If this server dies, the delivery falls due again once its attempt must have ended. All that
// a delivery says comes with its lease, since a query for each would bound a receiver's speed.
const LEASE: Statement = {
  name: 'lease-deliveries',
  text: `
    UPDATE webhook_deliveries AS delivery
    SET lease = gen_random_uuid(), next_attempt_at = now() + interval '${ATTEMPT_MS + 10_000} ms'
    FROM webhook_endpoints AS endpoint
    WHERE endpoint.id = $1 AND enabled AND deleted_at IS NULL AND delivery.id = ANY (ARRAY(
      SELECT id FROM webhook_deliveries WHERE endpoint_id = $1 AND next_attempt_at <= now()
      ORDER BY next_attempt_at LIMIT $2 FOR UPDATE SKIP LOCKED
    ))
    RETURNING delivery.id, lease, endpoint_id AS "endpointId",
      (SELECT to_json(event) FROM (
        SELECT ${EVENT_COLUMNS} FROM events WHERE match_id = delivery.match_id AND version = delivery.version
      ) AS event) AS event,
      (SELECT data FROM events WHERE match_id = delivery.match_id AND version = 1) AS setup,
      (SELECT player1 FROM matches WHERE id = delivery.match_id) AS "guestId",
      (SELECT rated FROM matches WHERE id = delivery.match_id) AS rated,
      (SELECT to_json(event) FROM (
        SELECT ${TOURNAMENT_EVENT_COLUMNS} FROM tournament_events
        WHERE tournament_id = delivery.tournament_id AND version = delivery.version
      ) AS event) AS "tournamentEvent",
      (SELECT data FROM tournament_events WHERE tournament_id = delivery.tournament_id AND version = 1) AS plan,
      CASE WHEN view = 'seat' THEN seat END AS seat,
      attempts, failures, delivery.created_at AS "createdAt", url,
      array_remove(ARRAY[secret, CASE WHEN old_secret_until > now() THEN old_secret END], NULL) AS secrets`,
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
  constructor(private readonly database: Database) {}

  async dueEndpoints(): Promise<string[]> {
    return (await this.database.run<{ id: string }>(DUE_ENDPOINTS, [])).map(({ id }) => id);
  }

  lease(endpointId: string, most: number): Promise<Leased[]> {
    return this.database.run<Leased>(LEASE, [endpointId, most]);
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
