import { useEffect, useState } from 'preact/hooks';
import type { Tournament } from 'gemfall/client';
import { usePlayerChanges } from '../identity/use-identity.js';
import { despiteFaults, pause } from '../match/patience.js';
import { reader } from '../session/index.js';
import { isRefusal, reasonOf } from '../ui/refusal.js';
import type { Loaded } from '../ui/use-load.js';

interface Followed extends Loaded<Tournament> {
  /** It is private, hidden or missing: the server does not say which. */
  readonly isHidden?: boolean;
}

/** For when no request is held. Even a tournament that is over shows names, which can change. */
const REREAD_MS = 5000;

function useIsVisible(): boolean {
  const [isVisible, setVisible] = useState(!document.hidden);
  useEffect(() => {
    const look = (): void => setVisible(!document.hidden);
    document.addEventListener('visibilitychange', look);
    return () => document.removeEventListener('visibilitychange', look);
  }, []);
  return isVisible;
}

/**
 * A tournament as this browser's player sees it, kept up to date. Over HTTP/1.1 a browser has six
 * requests for all its tabs, so only a tab that is on show holds one for the next change. With
 * `pollMs` it holds none, and asks that often until the tournament is over.
 */
export function useTournament(id: string, pollMs?: number): Followed {
  const [loaded, setLoaded] = useState<Followed>({});
  const changes = usePlayerChanges();
  const waits = useIsVisible() && pollMs === undefined;
  useEffect(() => {
    const leaving = new AbortController();
    const { signal } = leaving;
    const follow = async (): Promise<void> => {
      const { tournaments } = await reader();
      for (;;) {
        const news = waits
          ? tournaments.follow(id, { signal })
          : [await tournaments.read(id, { signal })];
        for await (const value of news) {
          setLoaded({ value });
          if (pollMs && (value.status === 'finished' || value.status === 'cancelled')) return;
        }
        await pause(pollMs ?? REREAD_MS, signal);
      }
    };
    despiteFaults(follow, signal).catch((error: unknown) => {
      if (signal.aborted) return;
      setLoaded(isRefusal(error, 'not-found') ? { isHidden: true } : { error: reasonOf(error) });
    });
    return () => leaving.abort();
  }, [id, changes, waits, pollMs]);
  return loaded;
}
