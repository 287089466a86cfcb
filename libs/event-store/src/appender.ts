import DataLoader from 'dataloader';
import { type Database, isOutage, violates, waitedForLock } from '#database';
import { type Append, APPEND, valuesOf } from './append.js';
import type { Snapshots } from './snapshots.js';

/** A match that an append moved on. */
export interface Appended {
  readonly id: string;
  /** The webhooks that now have deliveries waiting. */
  readonly endpointIds: readonly string[];
}

const MOST_PER_COMMIT = 64;

/**
 * Gives the appends of one turn of the event loop one commit. A quiet server has one in a turn and
 * loses no time; a busy one saves most of its round trips.
 */
export class Appender {
  private readonly batches = new DataLoader<Append, Appended | null>(
    (appends) => this.commit(appends),
    { cache: false, maxBatchSize: MOST_PER_COMMIT, batchScheduleFn: (send) => setImmediate(send) },
  );

  constructor(
    private readonly database: Database,
    private readonly snapshots: Snapshots,
  ) {}

  /** Null if it lost a race, for the match's next version or for the key. Then nothing is stored. */
  append(append: Append): Promise<Appended | null> {
    return this.batches.load(append);
  }

  private async commit(appends: readonly Append[]): Promise<(Appended | null | Error)[]> {
    // Of several appends to one match the first runs, and the others have lost their race.
    const firsts = new Map(appends.toReversed().map((one) => [one.step.match.id, one]));
    try {
      const values = valuesOf([...firsts.values()], this.snapshots);
      const moved = await this.database.run<Appended>(APPEND, values);
      return appends.map((one) => moved.find(({ id }) => firsts.get(id) === one) ?? null);
    } catch (error) {
      const refused = waitedForLock(error) || !isOutage(error);
      if (refused && appends.length > 1) return this.commitApart(appends);
      if (violates(error, 'idempotency_keys_pkey')) return [null];
      throw error;
    }
  }

  /** Nothing was stored. Tried one by one, the append that is at fault fails alone. */
  private async commitApart(appends: readonly Append[]): Promise<(Appended | null | Error)[]> {
    const outcomes = appends.map((one) =>
      this.commit([one]).catch((cause: unknown) => [new Error('An append failed.', { cause })]),
    );
    return (await Promise.all(outcomes)).flat();
  }
}
