import { Injectable } from '@nestjs/common';
import { Database, type Statement } from '#database';
import { refusal, type Refusal } from '#match';
import { isUuid } from '../../http/fields.js';
import type { Seek } from './seek.dto.js';

export const NO_SUCH_SEEK = refusal('not-found', 'You have no seek with this id.');

/** True of a seek whose owner has gone. It has expired, whether or not its row says so yet. */
export const UNREAD = "read_at < now() - interval '2 minutes'";

/** A seek may be paired for this long after it was posted or read. */
export const FRESH_SECONDS = 5;
const STALE_BEFORE = `now() - interval '${FRESH_SECONDS} seconds'`;

/** True of a seek whose owner is evidently still there. Any other is passed over. */
export const FRESH = `read_at > ${STALE_BEFORE}`;

// An update waits for a pairing that holds the row, and then finds that the seek waits no longer.
// The subquery sees the row as it was before the update.
const SETTLE: Statement = {
  name: 'settle-seek',
  text: `
    UPDATE seeks SET read_at = now(), status = CASE WHEN ${UNREAD} THEN 'expired' ELSE $3 END
    WHERE id = $1 AND owner = $2 AND status = 'waiting'
    RETURNING (SELECT ${FRESH} FROM seeks WHERE id = $1) AS "wasFresh"`,
};

const MAKE_STALE: Statement = {
  name: 'make-seek-stale',
  text: `
    UPDATE seeks SET read_at = ${STALE_BEFORE} - interval '1 ms'
    WHERE id = $1 AND owner = $2 AND status = 'waiting' AND ${FRESH}`,
};

const READ: Statement = {
  name: 'read-seek',
  text: 'SELECT id, status, match_id AS "matchId" FROM seeks WHERE id = $1 AND owner = $2',
};

/** One seek, as its owner names it. */
export interface OwnSeek {
  readonly id: string;
  readonly owner: string;
}

/** What an owner does to a seek. */
@Injectable()
export class SeekRows {
  constructor(private readonly database: Database) {}

  async find(seek: OwnSeek): Promise<Seek | Refusal> {
    const [found] = await this.run<Seek>(READ, seek);
    return found ?? NO_SUCH_SEEK;
  }

  /** Notes that the owner is there, which also keeps the seek alive. True if it had gone stale. */
  async refresh(seek: OwnSeek): Promise<boolean> {
    const [row] = await this.run<{ wasFresh: boolean }>(SETTLE, seek, 'waiting');
    return row?.wasFresh === false;
  }

  async makeStale(seek: OwnSeek): Promise<void> {
    await this.run(MAKE_STALE, seek);
  }

  /** Gives the seek as it then stands. */
  async withdraw(seek: OwnSeek): Promise<Seek | Refusal> {
    await this.run(SETTLE, seek, 'withdrawn');
    return this.find(seek);
  }

  private async run<Row extends object>(
    statement: Statement,
    { id, owner }: OwnSeek,
    ...values: Seek['status'][]
  ): Promise<Row[]> {
    return isUuid(id) ? this.database.run<Row>(statement, [id, owner, ...values]) : [];
  }
}
