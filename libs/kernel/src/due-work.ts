import type { Session, Statement } from '#database';
import type { Background, Job, Schedule } from './background.js';

/** A table whose rows say when work on them is due. */
export interface DueTable {
  readonly table: string;
  /** The column with the due time. Null there means that nothing is owed. */
  readonly dueAt: string;
  /** Work that fails, or whose server dies, falls due again after this long. */
  readonly leaseMs: number;
  /** Narrows the rows that may be taken. It may use the value `$5`. */
  readonly where?: string;
  /** More for a lease to set, and more for it to give. */
  readonly set?: string;
  readonly returning?: string;
  /** For due times that were written by a server's clock, and not by the database's. */
  readonly now?: () => number;
}

/** A row that this server has taken. */
export interface Lease {
  readonly id: string;
  readonly leasedUntil: Date;
}

/** How a server works through a table. */
export interface DueJob<Row> extends Schedule {
  /** Rows are worked on side by side, so that a slow one holds up no other. */
  readonly atOnce: number;
  /** The `$5` of the table's `where`. */
  readonly filter?: unknown;
  /** Runs before each lease, and prevents it by throwing. */
  readonly before?: () => Promise<void>;
  /** It must be safe to run twice. If it gives true, nothing more is owed. */
  readonly work: (row: Row) => Promise<boolean>;
}

/**
 * Work that survives a crash. The commit that causes it writes a due time. A server leases a row by
 * moving that time forward, so any number of servers can share a table, and no lock is held meanwhile.
 */
export class DueWork<Row extends Lease = Lease> {
  private readonly leasing: Statement;
  private readonly finishing: Statement;

  constructor(
    private readonly session: Session,
    private readonly rows: DueTable,
  ) {
    const { table, dueAt, where = 'true', set, returning } = rows;
    const now = 'coalesce($1::timestamptz, now())';
    this.leasing = {
      name: `lease-${table}`,
      text: `
        UPDATE ${table} SET ${dueAt} = ${now} + $4 * interval '1 ms'${set ? `, ${set}` : ''}
        WHERE id = ANY (ARRAY(
          SELECT id FROM ${table} WHERE ${dueAt} <= ${now} AND id <> ALL ($3::uuid[]) AND ${where}
          ORDER BY ${dueAt} LIMIT $2 FOR UPDATE SKIP LOCKED
        ))
        RETURNING id, ${dueAt} AS "leasedUntil"${returning ? `, ${returning}` : ''}`,
    };
    // Work that has fallen due since the lease has changed the time, and stays due.
    this.finishing = {
      name: `finish-${table}`,
      text: `UPDATE ${table} SET ${dueAt} = NULL WHERE id = $1 AND ${dueAt} = $2`,
    };
  }

  /** Takes the rows that have been due for longest. */
  lease(
    most: number,
    { filter, except = [] }: { filter?: unknown; except?: readonly string[] } = {},
  ): Promise<Row[]> {
    const { now, leaseMs, where } = this.rows;
    const time = now ? new Date(now()) : null;
    return this.session.run<Row>(this.leasing, [
      time,
      most,
      except,
      leaseMs,
      ...(where ? [filter] : []),
    ]);
  }

  /** Registers the job that leases rows and works on them. Wake it when something has fallen due. */
  schedule(background: Background, options: DueJob<Row>): Job {
    const { task, atOnce, filter, before, work } = options;
    const underWay = new Set<string>();
    const settle = async (row: Row): Promise<void> => {
      underWay.add(row.id);
      await background.run(task, async () => {
        if (await work(row)) await this.session.run(this.finishing, [row.id, row.leasedUntil]);
      });
      underWay.delete(row.id);
      void job.wake();
    };
    const job = background.job(options, async () => {
      await before?.();
      const leased = await this.lease(atOnce - underWay.size, { filter, except: [...underWay] });
      for (const row of leased) void settle(row);
    });
    return job;
  }
}
