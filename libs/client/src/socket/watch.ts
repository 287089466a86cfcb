import { answers, type SocketConnection } from './line.js';
import type { Answer, ClientMessage, ServerMessage, Step } from './messages.js';

/**
 * One watch on one connection. It gives an empty batch once the server has agreed, and then the steps as
 * they come. It ends when the connection closes, or when the server refuses the watch or takes it back.
 */
export async function* watch(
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
export async function agrees(...request: Parameters<typeof watch>): Promise<boolean> {
  const trial = watch(...request);
  const { done } = await trial.next();
  await trial.return();
  return !done;
}

const covers = (ask: ClientMessage, { matchId, match }: Step): boolean =>
  'matchId' in ask ? ask.matchId === matchId : match.you !== null;

/** A match that may no longer be seen is no reason to stop watching the player's others. */
const losesOneOfMany = (ask: ClientMessage, answer: Answer): boolean =>
  'scope' in ask && answer.type === 'problem' && !!answer.matchId && answer.problem.status === 404;
