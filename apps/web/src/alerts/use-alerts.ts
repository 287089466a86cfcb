import { useLayoutEffect, useState } from 'preact/hooks';
import { type AnyMatch, GemfallClient, keepTrying } from 'gemfall/client';
import { unfinishedMatches } from '../home/lists.js';
import { isMyTurn } from '../home/standing.js';
import { usePlayerChanges } from '../identity/use-identity.js';
import { clockCorrections, serverTime } from '../session/server-clock.js';
import { serverAddress } from '../session/server.js';
import { savedToken } from '../session/tokens.js';
import { isRefusal } from '../ui/refusal.js';
import { type Alert, alertsOf, dueAmong, startKey, type Watched } from './alert.js';
import { SharedMap } from '../ui/storage.js';

const POLL_MS = 2000;

/** Tells of a player's running matches, at first and after each change, until the signal or the token ends. */
async function watchRunningMatches(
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

/** The alerts that need no more showing: dismissed, or about the start of a match that was opened. */
const acknowledged = new SharedMap('gemfall.alerts.acknowledged', 1000);

interface Running {
  readonly match: Watched;
  /** By this browser's clock, because the guess at the server's may yet be corrected. */
  readonly since: number;
}

/** Whoever has moved in a match, on any device, knows of it. Another's offer or leaving is no move. */
const hasMoved = (before: Watched, now: Watched): boolean =>
  isMyTurn(before) &&
  now.version > before.version &&
  now.drawOffers.length <= before.drawOffers.length &&
  now.left.length === before.left.length &&
  (before.toMove.length === 1 || !isMyTurn(now));

function useRunningMatches(): Running[] {
  usePlayerChanges();
  const token = savedToken();
  const [running, setRunning] = useState<Running[]>([]);
  useLayoutEffect(() => {
    if (token === null) return undefined;
    let known = new Map<string, Running>();
    const take = (matches: Watched[]): void => {
      const earlier = known;
      known = new Map();
      for (const match of matches) {
        const before = earlier.get(match.id);
        if (before && hasMoved(before.match, match)) acknowledged.set([startKey(match)]);
        known.set(match.id, { match, since: before?.since ?? Date.now() });
      }
      setRunning([...known.values()]);
    };
    const leaving = new AbortController();
    void watchRunningMatches(token, take, leaving.signal);
    return () => {
      leaving.abort();
      setRunning([]);
    };
  }, [token]);
  return running;
}

/**
 * The alerts that are due, and a way to dismiss some. `here` is the match on this page, if any.
 * Layout effects, because a hidden tab paints nothing and so runs other effects late.
 */
export function useAlerts(here: string): [Alert[], (alerts: readonly Alert[]) => void] {
  const running = useRunningMatches();
  const [, setLooks] = useState(0);
  const lookAgain = (): void => setLooks((count) => count + 1);
  const [corrections, setCorrections] = useState(0);
  // A timer's own time counts as reached, since it may fire a moment before the clock gets there.
  const [reached, setReached] = useState(0);
  const now = Math.max(reached, serverTime());
  const all = running.flatMap(({ match, since }) => alertsOf(match, serverTime(since)));

  useLayoutEffect(() => {
    // A hidden tab may hold a chain of timers back for a minute, so all are set here, as news comes.
    const timers = all
      .filter(({ from }) => from > now)
      .map(({ from }) => setTimeout(() => setReached((was) => Math.max(was, from)), from - now));
    return () => timers.forEach(clearTimeout);
  }, [running, document.hidden, corrections]);
  useLayoutEffect(
    () =>
      clockCorrections.observe(() => {
        setReached(0);
        setCorrections((count) => count + 1);
      }),
    [],
  );
  useLayoutEffect(() => {
    const leaving = new AbortController();
    addEventListener('storage', lookAgain, leaving);
    document.addEventListener('visibilitychange', lookAgain, leaving);
    return () => leaving.abort();
  }, []);

  const onShow = running.find(({ match }) => match.id === here && !document.hidden);
  if (onShow) acknowledged.set([startKey(onShow.match)]);
  const done = acknowledged.read();
  const dismiss = (alerts: readonly Alert[]): void => {
    acknowledged.set(alerts.flatMap(({ key, match }) => [key, startKey(match)]));
    lookAgain();
  };
  return [
    dueAmong(
      all.filter(({ key }) => !done.has(key)),
      now,
    ),
    dismiss,
  ];
}
