import { pause } from '../retry.js';
import { type EventBatches, isLast } from '../stream.js';
import {
  type Answer,
  answers,
  type ClientMessage,
  type MoveOrder,
  type ServerMessage,
  type SocketConnection,
  type Step,
} from './connection.js';
import { moveOn } from './move.js';
import type { SharedSocket } from './shared-socket.js';

/**
 * One watch on one connection. It gives an empty batch once the server has agreed, and then the steps as
 * they come. It ends when the connection closes, or when the server refuses the watch or takes it back.
 */
async function* watch(
  connection: SocketConnection,
  ask: ClientMessage & { type: 'watch' },
  signal: AbortSignal | undefined,
): AsyncGenerator<Step[], void> {
  const steps: Step[] = [];
  let state = 'asked' as 'asked' | 'agreed' | 'ended';
  let wake = (): void => undefined;
  const ref = connection.send(ask);
  const end = (): void => hear(null);
  const hear = (message: ServerMessage | null): void => {
    if (message === null) state = 'ended';
    else if (answers(ref, message) && !losesOneOfMany(ask, message))
      state = message.type === 'done' ? 'agreed' : 'ended';
    else if (message.type === 'step' && covers(ask, message)) steps.push(message);
    else return;
    wake();
  };
  const change = (): Promise<void> => new Promise((resolve) => (wake = resolve));

  connection.listeners.add(hear);
  signal?.addEventListener('abort', end);
  if (connection.state !== 'open' || signal?.aborted) end();
  try {
    while (state === 'asked') await change();
    if (state === 'agreed') yield [];
    while (steps.length > 0 || state === 'agreed') {
      if (steps.length === 0) await change();
      else yield steps.splice(0);
    }
  } finally {
    connection.listeners.delete(hear);
    signal?.removeEventListener('abort', end);
  }
}

/** Whether the server takes a watch. Its steps are not listened to. */
async function agrees(...request: Parameters<typeof watch>): Promise<boolean> {
  const trial = watch(...request);
  const { done } = await trial.next();
  await trial.return();
  return !done;
}

const covers = (ask: ClientMessage, { matchId }: Step): boolean =>
  !('matchId' in ask) || ask.matchId === matchId;

/** A match that may no longer be seen is no reason to stop watching the player's others. */
const losesOneOfMany = (ask: ClientMessage, answer: Answer): boolean =>
  'scope' in ask && answer.type === 'problem' && !!answer.matchId && answer.problem.status === 404;

/** Stands for the watch of all of a player's matches, beside the ids of single ones. */
const MINE = Symbol('mine');
/** A watch that the server has ended is not asked for again at once. */
const REFUSED_PAUSE_MS = 1000;

/** Matches on the shared socket. What it cannot carry goes the way that the caller gives. */
export class SocketMatches {
  /** What is watched, and on which connection. A server keeps one watch of each for a connection. */
  private readonly watched = new Map<string | typeof MINE, SocketConnection>();

  constructor(readonly socket: SharedSocket) {}

  async move<M>(order: MoveOrder, overHttp: () => Promise<M>, signal?: AbortSignal): Promise<M> {
    const connection = this.watched.get(order.matchId) ?? this.watched.get(MINE);
    // With no watch, no step would bring the match, and a request is the shorter way.
    if (connection?.state !== 'open') return overHttp();
    const release = this.socket.hold(signal);
    return moveOn(connection, order, overHttp, signal).finally(release);
  }

  /** One connection's worth of a match's events, for a caller who holds the socket. */
  async *events(
    matchId: string,
    after: number,
    overHttp: (signal: AbortSignal) => EventBatches,
    signal?: AbortSignal,
  ): EventBatches {
    const connection = await this.socket.ready();
    if (connection && this.watched.get(matchId) !== connection) {
      const ending = yield* this.eventsOn(connection, matchId, after, signal);
      if (ending !== 'refused') return ending;
    }
    // HTTP also has the last word on a refusal, so that one place decides what is tried again.
    const stopgap = this.untilOpen(signal);
    try {
      return yield* overHttp(stopgap.signal);
    } catch (error) {
      if (!stopgap.signal.aborted || signal?.aborted) throw error;
      yield [];
      return 'cut';
    } finally {
      stopgap.abort();
    }
  }

  /**
   * The steps of all of the player's matches, and of any others that are watched on the connection.
   * Nothing, if there is none to be had.
   */
  async *mine(signal?: AbortSignal): AsyncGenerator<Step[], void> {
    const connection = await this.socket.ready();
    if (!connection) return;
    this.watched.set(MINE, connection);
    try {
      yield* watch(connection, { type: 'watch', scope: 'mine' }, signal);
      if (connection.state === 'open') await pause(REFUSED_PAUSE_MS, signal);
    } finally {
      if (this.watched.get(MINE) === connection) this.watched.delete(MINE);
    }
  }

  /** Is aborted with the caller's signal, or when a new connection opens. Abort it when it is done with. */
  untilOpen(signal?: AbortSignal): AbortController {
    const stopgap = new AbortController();
    const end = (): void => stopgap.abort();
    this.socket.onOpen.add(end);
    stopgap.signal.addEventListener('abort', () => this.socket.onOpen.delete(end));
    signal?.addEventListener('abort', end, { signal: stopgap.signal });
    if (signal?.aborted) end();
    return stopgap;
  }

  private async *eventsOn(
    connection: SocketConnection,
    matchId: string,
    after: number,
    signal?: AbortSignal,
  ): AsyncGenerator<Step['events'], 'over' | 'cut' | 'refused'> {
    let agreed = false;
    let last = after;
    this.watched.set(matchId, connection);
    try {
      if (after > 0 && !(await agrees(connection, { type: 'watch', matchId, after }, signal)))
        return 'refused';
      // That was for a version past the log's end. The watch itself starts one event early, because
      // only that event can say that nothing will follow.
      const ask = { type: 'watch', matchId, after: Math.max(0, after - 1) } as const;
      for await (const steps of watch(connection, ask, signal)) {
        agreed = true;
        const events = steps.flatMap((step) => step.events);
        if (events.some((event) => event.version === after && isLast(event))) return 'over';
        // The watch of all of a player's matches brings the same steps, and may be ahead.
        yield events.filter(({ version }) => version === last + 1 && ++last);
      }
      return agreed ? 'cut' : 'refused';
    } finally {
      if (this.watched.get(matchId) === connection) this.watched.delete(matchId);
      // The server has one watch of a match, and the watch of all of them may need it too.
      if (this.watched.get(MINE) !== connection) connection.send({ type: 'unwatch', matchId });
    }
  }
}
