import { GemfallError } from '../errors.js';
import type { AnyMatch } from '../shapes.js';
import { answers, type Listener, type MoveOrder, type SocketConnection } from './connection.js';

/** A move that is unanswered for this long is sent again. */
const OVERDUE_MS = 2000;
/** These say what is wrong with the move itself, so no other way of sending it would help. */
const FINAL_STATUSES = [400, 409, 422];

/**
 * Makes a move in a match that is watched on this connection, and gives the match that it led to. Whatever
 * the connection cannot settle is left to `resend`, which has the same key and knows how to persist.
 */
export async function moveOn<M>(
  connection: SocketConnection,
  order: MoveOrder,
  resend: () => Promise<M>,
  signal: AbortSignal | undefined,
): Promise<M> {
  signal?.throwIfAborted();
  const ref = connection.send({ type: 'move', ...order });
  const seen: AnyMatch[] = [];
  let reached = Infinity;
  let heard = 0;
  let settle: (outcome: AnyMatch | GemfallError | null) => void;
  const outcome = new Promise<AnyMatch | GemfallError | null>((resolve) => (settle = resolve));
  const giveUp = (): void => settle(null);

  // The answer has the version and a step has the match. They may come in either order.
  const hear: Listener = (message) => {
    if (message === null) {
      giveUp();
      return;
    }
    heard++;
    if (message.type === 'step' && message.matchId === order.matchId) seen.push(message.match);
    if (answers(ref, message)) {
      if (message.type === 'done') reached = message.version ?? Infinity;
      else if (
        FINAL_STATUSES.includes(message.problem.status) ||
        message.problem.code === 'game-fault'
      )
        settle(new GemfallError(message.problem));
      else giveUp();
    }
    const match = seen.find((one) => one.version >= reached && !lacksItsMoves(one));
    if (match) settle(match);
  };

  const timer = setTimeout(giveUp, OVERDUE_MS);
  connection.listeners.add(hear);
  signal?.addEventListener('abort', giveUp);
  try {
    const answer = await outcome;
    if (answer instanceof GemfallError) throw answer;
    if (answer) return answer as M;
    signal?.throwIfAborted();
    const match = await resend();
    // A slow server would have answered the original first.
    if (heard === 0) connection.close();
    return match;
  } finally {
    clearTimeout(timer);
    connection.listeners.delete(hear);
    signal?.removeEventListener('abort', giveUp);
  }
}

/**
 * A step that has been overtaken lists no legal moves. The one that overtook it is on its way. A seat
 * that has left has none either, although it is to move while the computer plays it.
 */
const lacksItsMoves = ({ you, toMove, left, legalMoves }: AnyMatch): boolean =>
  legalMoves.length === 0 && toMove.some((seat) => seat === you && !left.includes(seat));
