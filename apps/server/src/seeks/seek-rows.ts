import { Injectable } from '@nestjs/common';
import { Database, type Statement } from '#database';
import { type Refusal, refusal } from '#match';
import { isUuid } from '../http/fields.js';
import type { Seek } from './seek.dto.js';

export const NO_SUCH_SEEK = refusal('not-found', 'You have no seek with this id.');

/** True of a seek whose owner has gone. It has expired, whether or not its row says so yet. */
export const UNREAD = "read_at < now() - interval '2 minutes'";

// An update waits for a pairing that holds the row, and then finds that the seek waits no longer.
const SETTLE: Statement = {
  name: 'settle-seek',
  text: `
    UPDATE seeks SET read_at = now(), status = CASE WHEN ${UNREAD} THEN 'expired' ELSE $3 END
    WHERE id = $1 AND owner = $2 AND status = 'waiting'`,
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

/** What an owner does to a seek. Each gives the seek as it then stands. */
@Injectable()
export class SeekRows {
  constructor(private readonly database: Database) {}

  /** Reading a seek is what keeps it alive. */
  read(seek: OwnSeek): Promise<Seek | Refusal> {
    return this.settle(seek, 'waiting');
  }

  withdraw(seek: OwnSeek): Promise<Seek | Refusal> {
    return this.settle(seek, 'withdrawn');
  }

  private async settle({ id, owner }: OwnSeek, status: Seek['status']): Promise<Seek | Refusal> {
    if (!isUuid(id)) return NO_SUCH_SEEK;
    await this.database.run(SETTLE, [id, owner, status]);
    const [seek] = await this.database.run<Seek>(READ, [id, owner]);
    return seek ?? NO_SUCH_SEEK;
  }
}
