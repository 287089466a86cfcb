import { type Database, inTransaction, type Statement } from '#database';
import {
  checkpointOf,
  type Feed,
  type Projection,
  resetProjection,
  Subscription,
} from './subscription.js';

/** A row that does not follow from its log, or a log that does not hang together. */
export interface Discrepancy {
  readonly id: string;
  readonly what: string;
  /** `beyondRepair` if this release cannot fold the log. */
  readonly kind: 'differing' | 'beyondRepair' | 'brokenLog';
}

/** Part of a read model, held against the events that it should follow from. */
export interface Comparison {
  /** How much was read, for a progress bar. */
  readonly logs?: number;
  readonly events?: number;
  readonly discrepancies: readonly Discrepancy[];
  /** Writes what the events say. */
  repair(): Promise<unknown>;
}

export type RebuildTotals = Record<'logs' | 'events' | Discrepancy['kind'], number>;

/** Checks a read model, a part at a time, and with `repair` mends it. No log is written to. */
export async function rebuild(
  readModel: AsyncIterable<Comparison>,
  { repair, onPart }: { repair: boolean; onPart?: (part: Comparison) => void },
): Promise<RebuildTotals> {
  const totals = { logs: 0, events: 0, differing: 0, beyondRepair: 0, brokenLog: 0 };
  for await (const part of readModel) {
    if (repair) await part.repair();
    totals.logs += part.logs ?? 0;
    totals.events += part.events ?? 0;
    for (const { kind } of part.discrepancies) totals[kind]++;
    onPart?.(part);
  }
  return totals;
}

const ONE_SNAPSHOT: Statement = { text: 'SET TRANSACTION ISOLATION LEVEL REPEATABLE READ' };

/** A projection is compared as a whole. Its repair also brings it up to the feed's end. */
export async function* compareProjection<Event>(
  database: Database,
  feed: Feed<Event>,
  projection: Projection<Event>,
): AsyncGenerator<Comparison> {
  const isSound = await inTransaction(database, async (snapshot) => {
    await snapshot.run(ONE_SNAPSHOT, []);
    return projection.isSound?.(snapshot, await checkpointOf(snapshot, projection));
  });
  const what = 'it does not follow from the feed';
  yield {
    discrepancies: isSound === false ? [{ id: projection.name, what, kind: 'differing' }] : [],
    async repair() {
      if (!isSound) await resetProjection(database, projection);
      const subscription = new Subscription(database, feed, projection);
      while (!(await subscription.catchUp()));
    },
  };
}
