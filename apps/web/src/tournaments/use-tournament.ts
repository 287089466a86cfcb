import { useEffect, useState } from 'preact/hooks';
import type { Tournament } from 'gemfall/client';
import { usePlayerChanges } from '../identity/use-identity.js';
import { despiteFaults, pause } from '../match/patience.js';
import { reader } from '../session/index.js';
import { isRefusal, reasonOf } from '../ui/refusal.js';
import type { Loaded } from '../ui/use-load.js';

interface Followed extends Loaded<Tournament> {
  /** It is private or missing: the server does not say which. */
  readonly isHidden?: boolean;
}

/**
 * A tournament as this browser's player sees it, kept up to date until it is over. It asks every
 * `pollMs` and holds no request, of which a browser has only six for all its tabs.
 */
export function useTournament(id: string, pollMs = 1000): Followed {
  const [loaded, setLoaded] = useState<Followed>({});
  const changes = usePlayerChanges();
  useEffect(() => {
    const leaving = new AbortController();
    const { signal } = leaving;
    const follow = async (): Promise<void> => {
      const { tournaments } = await reader();
      for (let version = 0; ;) {
        const value = await tournaments.read(id, { signal });
        if (value.version !== version) setLoaded({ value });
        version = value.version;
        if (value.status === 'finished' || value.status === 'cancelled') return;
        await pause(pollMs, signal);
      }
    };
    despiteFaults(follow, signal).catch((error: unknown) => {
      if (signal.aborted) return;
      setLoaded(isRefusal(error, 'not-found') ? { isHidden: true } : { error: reasonOf(error) });
    });
    return () => leaving.abort();
  }, [id, changes, pollMs]);
  return loaded;
}
