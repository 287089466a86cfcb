// The one write path: look up the key, load, decide, append, publish.
import type { Session } from '#database';
import { isRefusal, type Refusal } from '#refusal';
import { type IdempotencyKey, idempotently, nullOnConflict } from './idempotency.js';

/** A command on one aggregate, such as a match or a tournament. */
export interface Decider<State, Change> {
  readonly id: string;
  readonly key?: IdempotencyKey;
  /** The new events, or why not, or null if nothing is left to do. It may be asked more than once. */
  decide(state: State): Promise<Change | Refusal | null>;
}

/** The command that begins an aggregate's log. */
export interface Creator<Change> {
  readonly key?: IdempotencyKey;
  decide(): Promise<Change | Refusal>;
}

/** What an append has left. */
export interface Stored<State> {
  readonly state: State;
  /** For the event bus. */
  readonly events: readonly object[];
}

/** Where one kind of aggregate is kept. */
export interface EventStore<State, Change> {
  /** Where idempotency keys are looked up. */
  readonly session: Session;
  /** The latest state that this process has seen, if it remembers one. It may be stale. */
  recall?(id: string): State | undefined;
  load(id: string): Promise<State | Refusal>;
  /** Stores a change with its key. Throws a `Conflict` if the log has grown since it was decided. */
  append(change: Change, key: IdempotencyKey | undefined): Promise<Stored<State> | Refusal>;
  /** Tells the rest of this process, once the append is committed. */
  publish?(events: readonly object[]): void;
}

/** Gives the aggregate's state after the command. */
export async function handleCommand<State, Change>(
  store: EventStore<State, Change>,
  decider: Decider<State, Change>,
): Promise<State | Refusal> {
  const { id, key } = decider;
  const attempt = async (): Promise<State | Refusal> => {
    const state = await store.load(id);
    if (isRefusal(state)) return state;
    const change = await decider.decide(state);
    return change === null ? state : commit(store, change, key);
  };
  return (
    (await fromMemory(store, decider)) ??
    idempotently(store.session, { key, attempt, repeat: (earlier) => store.load(earlier) })
  );
}

/** Gives the new aggregate's state. */
export function handleCreation<State, Change>(
  store: EventStore<State, Change>,
  creator: Creator<Change>,
): Promise<State | Refusal> {
  const { key } = creator;
  const attempt = async (): Promise<State | Refusal> => commit(store, await creator.decide(), key);
  return idempotently(store.session, { key, attempt, repeat: (earlier) => store.load(earlier) });
}

async function commit<State, Change>(
  store: EventStore<State, Change>,
  change: Change | Refusal,
  key: IdempotencyKey | undefined,
): Promise<State | Refusal> {
  const stored = isRefusal(change) ? change : await store.append(change, key);
  if (isRefusal(stored)) return stored;
  store.publish?.(stored.events);
  return stored.state;
}

/**
 * A first try that reads nothing. If it is stored it was right, since the append checks both the
 * version and the key. Any other end might be due to a stale state, so that gives null.
 */
async function fromMemory<State, Change>(
  store: EventStore<State, Change>,
  decider: Decider<State, Change>,
): Promise<State | null> {
  const remembered = store.recall?.(decider.id);
  if (remembered === undefined) return null;
  const change = await decider.decide(remembered).catch(() => null);
  if (change === null) return null;
  const state = await commit(store, change, decider.key).catch(nullOnConflict);
  return isRefusal(state) ? null : state;
}
