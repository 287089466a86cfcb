import { useLayoutEffect, useState } from 'preact/hooks';
import { usePlayerChanges } from '../identity/use-identity.js';
import { serverTime } from '../session/index.js';
import { savedToken } from '../session/tokens.js';
import { type Alert, alertsOf, dueAmong, isMyTurn, startKey, type Watched } from './alert.js';
import { watchRunningMatches } from './running-matches.js';
import { SharedMap } from './shared-map.js';

/** The alerts that need no more showing: dismissed, or about the start of a match that was opened. */
const acknowledged = new SharedMap('gemfall.alerts.acknowledged', 1000);

interface Running {
  readonly match: Watched;
  readonly since: number;
}

/** Whoever has moved in a match, on any device, knows of it. */
const hasMoved = (before: Watched, now: Watched): boolean =>
  isMyTurn(before) &&
  now.version > before.version &&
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
        known.set(match.id, { match, since: before?.since ?? serverTime() });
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
  // A timer's own time counts as reached, even if the guess at the server's clock has slipped back.
  const [reached, setReached] = useState(0);
  const now = Math.max(reached, serverTime());
  const all = running.flatMap(({ match, since }) => alertsOf(match, since));

  useLayoutEffect(() => {
    // A hidden tab may hold a chain of timers back for a minute, so all are set here, as news comes.
    const timers = all
      .filter(({ from }) => from > now)
      .map(({ from }) => setTimeout(() => setReached(from), from - now));
    return () => timers.forEach(clearTimeout);
  }, [running, document.hidden]);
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
