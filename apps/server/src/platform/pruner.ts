import { Injectable } from '@nestjs/common';
import { Database } from '#database';
import { Background } from '#kernel';

const PAUSE_MS = 60_000;
const BATCH = 2000;

/** True of a row of `deals` that is no longer good. */
export const DEAL_EXPIRED = "created_at < now() - interval '24 hours'";
const DELETED = "SELECT id FROM webhook_endpoints WHERE deleted_at < now() - interval '1 hour'";

/** Each table, and its rows that have served their time. Events are never among them. */
const EXPIRED = [
  ['idempotency_keys', "created_at < now() - interval '25 hours'"],
  ['deals', DEAL_EXPIRED],
  ['seeks', "read_at < now() - interval '25 hours'"],
  ['webhook_deliveries', "finished_at < now() - interval '30 days'"],
  ['webhook_deliveries', `endpoint_id = ANY (ARRAY(${DELETED}))`],
  [
    'webhook_endpoints',
    `id IN (${DELETED}) AND NOT EXISTS (SELECT FROM webhook_deliveries WHERE endpoint_id = webhook_endpoints.id)`,
  ],
] as const;

/** Deletes in batches, so that no statement holds its locks, or a connection, for long. */
@Injectable()
export class Pruner {
  constructor(
    private readonly database: Database,
    private readonly background: Background,
  ) {
    background.job({ task: 'prune', everyMs: PAUSE_MS }, () => this.prune());
  }

  private async prune(): Promise<void> {
    for (const [table, expired] of EXPIRED) {
      const some = `SELECT ctid FROM ${table} WHERE ${expired} LIMIT ${BATCH} FOR UPDATE SKIP LOCKED`;
      while (!this.background.stopping.aborted) {
        const { rowCount } = await this.database.pool.query(
          `DELETE FROM ${table} WHERE ctid = ANY (ARRAY(${some}))`,
        );
        if (rowCount !== BATCH) break;
      }
    }
  }
}
