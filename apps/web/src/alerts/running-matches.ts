import { type AnyMatch, GemfallClient, keepTrying } from 'gemfall/client';
import { unfinishedMatches } from '../home/lists.js';
import { isRefusal } from '../ui/refusal.js';
import { serverAddress } from '../session/server.js';
import type { Watched } from './alert.js';

const POLL_MS = 2000;

/** Tells of a player's running matches, at first and after each change, until the signal or the token ends. */
export async function watchRunningMatches(
  token: string,
  tell: (matches: Watched[]) => void,
  signal: AbortSignal,
): Promise<void> {
  // A client of its own: with the page's, every tab would keep and check the evidence of every
  // match, and a table could not replace a socket that it doubts.
  const client = new GemfallClient<AnyMatch>({
    server: serverAddress,
    token,
    socket: true,
    proof: false,
    retryForMs: Infinity,
  });
  while (!signal.aborted) {
    // A socket from before an outage may be dead, and would take many seconds to show it.
    const attempt = new AbortController();
    const end = (): void => attempt.abort();
    addEventListener('online', end, attempt);
    signal.addEventListener('abort', end, attempt);
    try {
      await keepTrying(() => follow(client, tell, attempt.signal), { signal: attempt.signal });
    } catch (error) {
      // A restored backup refuses a place in the feed that it has lost. A new watch takes a new one.
      if (!attempt.signal.aborted && !isRefusal(error, 'version-conflict')) break;
    } finally {
      end();
    }
  }
  if (!signal.aborted) tell([]);
}

async function follow(
  client: GemfallClient<AnyMatch>,
  tell: (matches: Watched[]) => void,
  signal: AbortSignal,
): Promise<void> {
  // A new watch says nothing of a match that has ended since the last one.
  tell([]);
  let known = new Map<string, Watched>();
  const ended = new Set<string>();
  for await (const { matchId, version, match } of client.watchMine({ signal, pollMs: POLL_MS })) {
    if (ended.has(matchId) || version <= (known.get(matchId)?.version ?? 0)) continue;
    // The lists also answer the changes that follow, so catching up costs no request for each match.
    if (match) known.set(matchId, match);
    else known = new Map((await unfinishedMatches(client)).map((one) => [one.id, one]));
    if (!known.has(matchId)) ended.add(matchId);
    signal.throwIfAborted();
    tell([...known.values()].filter(({ status }) => status === 'playing'));
  }
}
