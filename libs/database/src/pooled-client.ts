import pg from 'pg';
import { failedConnects, wentUnanswered } from './failures.js';

/**
 * A connection that hangs up once an answer is overdue. `pg` only stops waiting, and drops a
 * queued `ROLLBACK` when that is overdue too. Prisma then returns the connection to the pool with
 * its transaction open, where later writes would be answered and never committed.
 */
export class PooledClient extends pg.Client {
  /** The pool always gives a callback. */
  override connect(...[done]: unknown[]): never {
    super.connect((error: Error | null) => {
      if (error) failedConnects.add(error);
      (done as (error: Error | null) => void)(error);
    });
    return undefined as never;
  }

  // No one signature fits all of `query`'s overloads, hence the casts on the way in and out.
  override query(...args: unknown[]): never {
    const answer: unknown = super.query(...(args as [string]));
    // The pool's own queries take a callback, and it drops their connection after any failure.
    if (answer instanceof Promise) {
      answer.catch(async (error: unknown) => {
        if (wentUnanswered(error)) await this.end();
      });
    }
    return answer as never;
  }
}
