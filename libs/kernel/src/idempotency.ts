import type { Session, Statement, Transaction } from '#database';
import { isRefusal, refusal, type Refusal } from '#refusal';

/** Lets a caller send a request again without its taking effect again. */
export interface IdempotencyKey {
  readonly caller: string;
  readonly key: string;
  /** Tells a copy of the request from another request under the same key. */
  readonly fingerprint: string;
}

/**
 * Optimistic concurrency has failed: another command has taken the next version, or the key. Nothing
 * was stored, so the command can be decided again.
 */
export class Conflict extends Error {}

/** Each conflict means that another command got through, so this many in a row do not happen. */
const MOST_TRIES = 10;

const CONTENDED = refusal(
  'unavailable',
  'Other requests kept getting in first. Send this one again.',
);
const KEY_REUSED = refusal(
  'idempotency-key-reused',
  'You have used this Idempotency-Key for a different request. Send a new key.',
);

// The column `match_id` holds the id of whatever the request made or changed.
const FIND_KEY: Statement = {
  name: 'find-key',
  text: 'SELECT fingerprint, match_id AS id FROM idempotency_keys WHERE caller = $1 AND key = $2',
};

const USE_KEY: Statement = {
  name: 'use-key',
  text: `
    INSERT INTO idempotency_keys (caller, key, fingerprint, match_id) VALUES ($1, $2, $3, $4)
    ON CONFLICT DO NOTHING RETURNING key`,
};

/** A request that is to take effect once, however often it is sent. */
interface Idempotent<Answer> {
  readonly key: IdempotencyKey | undefined;
  /** Tries it once. It stores the key in the same commit as its effect, or throws a `Conflict`. */
  readonly attempt: () => Promise<Answer | Refusal>;
  /** The answer for a copy of a request that has already made or changed the thing with this id. */
  readonly repeat: (id: string) => Promise<Answer | Refusal>;
}

/** Looks up the key, and tries the request if it is new. After a conflict it does both again. */
export async function idempotently<Answer>(
  session: Session,
  { key, attempt, repeat }: Idempotent<Answer>,
): Promise<Answer | Refusal> {
  const earlierAnswer = async (): Promise<Answer | Refusal | undefined> => {
    if (!key) return undefined;
    const [use] = await session.run<{ fingerprint: string; id: string }>(FIND_KEY, [
      key.caller,
      key.key,
    ]);
    return use && (use.fingerprint === key.fingerprint ? repeat(use.id) : KEY_REUSED);
  };
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const answer = (await earlierAnswer()) ?? (await attempt().catch(nullOnConflict));
    if (answer === null) continue;
    // A copy that committed meanwhile may be the very reason for a refusal.
    return isRefusal(answer) ? ((await earlierAnswer()) ?? answer) : answer;
  }
  return CONTENDED;
}

/** Stores a key. Do this before the transaction's other writes, so that a conflict leaves none. */
export async function useKey(
  transaction: Transaction,
  key: IdempotencyKey | undefined,
  id: string,
): Promise<void> {
  if (!key) return;
  const stored = await transaction.run(USE_KEY, [key.caller, key.key, key.fingerprint, id]);
  if (stored.length === 0) throw new Conflict();
}

export function nullOnConflict(error: unknown): null {
  if (error instanceof Conflict) return null;
  throw error;
}
