import {
  type Database,
  inTransaction,
  limitIdling,
  type Session,
  type Statement,
  type Transaction,
} from '#database';

/** All committed events in one order, by position. */
export interface Feed<Event> {
  /** The next events of some types. All up to `until` have then been read, and `more` may follow. */
  batchAfter(
    position: number,
    types: readonly string[],
  ): Promise<{ events: Event[]; until: number; more: boolean }>;
}

interface Follower {
  /** Names its checkpoint. A new name starts from the first event ever stored. */
  readonly name: string;
  /** The types of event that it is given. */
  readonly types: readonly string[];
}

/** Keeps a read model. Its checkpoint commits with its writes, so each event counts exactly once. */
export interface Projection<Event> extends Follower {
  /** Must use only `transaction`: the embedded database has no second connection. */
  apply(events: readonly Event[], transaction: Transaction): Promise<void>;
  /** Removes all that `apply` wrote. */
  reset(transaction: Transaction): Promise<void>;
  /** Whether the read model follows from the feed up to a position. Without this, a rebuild always refills it. */
  isSound?(snapshot: Session, position: number): Promise<boolean>;
}

/**
 * Sends commands. Its checkpoint moves only afterwards, so it gets each event at least once: again
 * after a crash, and perhaps on two servers at a time. Its commands must be safe to repeat.
 */
export interface Reactor<Event> extends Follower {
  react(events: readonly Event[]): Promise<void>;
}

const CHECKPOINT: Statement = {
  name: 'checkpoint',
  text: 'SELECT position::float8 FROM feed_checkpoints WHERE name = $1',
};

/** Moves a checkpoint from `$2` to `$3`, unless it has moved or another server is moving it. */
const ADVANCE: Statement = {
  name: 'advance-checkpoint',
  text: `
    INSERT INTO feed_checkpoints AS checkpoint SELECT $1::text, $3::bigint
    WHERE pg_try_advisory_xact_lock('feed_checkpoints'::regclass::oid::integer, hashtext($1))
      AND ($2::bigint = 0 OR EXISTS (SELECT FROM feed_checkpoints WHERE name = $1))
    ON CONFLICT (name) DO UPDATE SET position = $3 WHERE checkpoint.position = $2
    RETURNING name`,
};

const REWIND: Statement = {
  name: 'rewind-checkpoint',
  text: 'INSERT INTO feed_checkpoints VALUES ($1, 0) ON CONFLICT (name) DO UPDATE SET position = 0',
};

/** How far a projection or a reactor has got in the feed. */
export async function checkpointOf(session: Session, { name }: Follower): Promise<number> {
  const [row] = await session.run<{ position: number }>(CHECKPOINT, [name]);
  return row?.position ?? 0;
}

/** Empties a projection and sets it back to the start, as one. Servers may be running. */
export function resetProjection<Event>(
  database: Database,
  projection: Projection<Event>,
): Promise<void> {
  return inTransaction(database, async (transaction) => {
    await transaction.run(REWIND, [projection.name]);
    await projection.reset(transaction);
  });
}

/** Hands the feed to one projection or reactor, from its checkpoint on. Every server may run it. */
export class Subscription<Event> {
  constructor(
    private readonly database: Database,
    private readonly feed: Feed<Event>,
    private readonly follower: Projection<Event> | Reactor<Event>,
  ) {}

  /** True once it has reached the feed's end. False if another server got a batch first, or at a stop. */
  async catchUp(stopping?: AbortSignal): Promise<boolean> {
    let position = await checkpointOf(this.database, this.follower);
    while (!stopping?.aborted) {
      const { events, until, more } = await this.feed.batchAfter(position, this.follower.types);
      if (until > position && !(await this.take(events, position, until))) return false;
      if (!more) return true;
      position = until;
    }
    return false;
  }

  private async take(events: readonly Event[], from: number, until: number): Promise<boolean> {
    const { database, follower } = this;
    const advance = async (session: Session): Promise<boolean> =>
      (await session.run(ADVANCE, [follower.name, from, until])).length > 0;
    if (events.length === 0) return advance(database);
    if ('react' in follower) {
      await follower.react(events);
      return advance(database);
    }
    return inTransaction(database, async (transaction) => {
      await limitIdling(database, transaction);
      if (!(await advance(transaction))) return false;
      await follower.apply(events, transaction);
      return true;
    });
  }
}
