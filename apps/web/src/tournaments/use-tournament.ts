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
 * A tournament as this browser's player sees it, kept up to date. Only a tab that is on show holds a
 * request for the next change, because over HTTP/1.1 a browser has six for all its tabs.
 */
export function useTournament(id: string): Followed {
  const [loaded, setLoaded] = useState<Followed>({});
  const changes = usePlayerChanges();
  const isVisible = useIsVisible();
  useEffect(() => {
    const leaving = new AbortController();
    const { signal } = leaving;
    const follow = async (): Promise<void> => {
      const { tournaments } = await reader();
      for (;;) {
        const news = isVisible
          ? tournaments.follow(id, { signal })
          : [await tournaments.read(id, { signal })];
        for await (const value of news) setLoaded({ value });
        await pause(REREAD_MS, signal);
      }
    };
    despiteFaults(follow, signal).catch((error: unknown) => {
      if (signal.aborted) return;
      setLoaded(isRefusal(error, 'not-found') ? { isHidden: true } : { error: reasonOf(error) });
    });
    return () => leaving.abort();
  }, [id, changes, isVisible]);
  return loaded;
}
