import { useEffect, useRef, useState } from 'preact/hooks';
import type { AnyMatch, GemfallClient, NewSeek, Seek } from 'gemfall/client';
import { Explained } from '../ui/refusal.js';

const ENDED_ELSEWHERE = 'The search has ended without a match. Find an opponent to look again.';

/** Why a player stops looking. */
type Reason = 'leaving' | 'computer';

interface Search {
  readonly isOn: boolean;
  /** Ends with the match that was found, even at the last moment, or else with why there is none. */
  readonly run: (
    client: GemfallClient<AnyMatch>,
    terms: NewSeek,
  ) => Promise<{ id: string } | Reason>;
  readonly stop: (reason: Reason) => void;
}

/** A seek that lasts no longer than the page that made it. */
export function useSeek(): Search {
  const [isOn, setOn] = useState(false);
  const stopper = useRef(new AbortController());
  const stoppedFor = useRef<Reason>('leaving');
  useEffect(() => () => stopper.current.abort(), []);

  async function follow({ seeks }: GemfallClient<AnyMatch>, seek: Seek): Promise<Seek> {
    // A closing page runs nothing after this event, so the withdrawal cannot wait for an abort.
    const withdraw = (): void => void seeks.withdraw(seek.id).catch(() => null);
    addEventListener('pagehide', withdraw);
    setOn(seek.status === 'waiting');
    try {
      return await seeks.outcomeOf(seek, { signal: stopper.current.signal });
    } finally {
      removeEventListener('pagehide', withdraw);
      setOn(false);
    }
  }

  return {
    isOn,
    async run(client, terms) {
      const { signal } = stopper.current;
      try {
        const { matchId } = await follow(client, await client.seeks.create(terms, { signal }));
        if (matchId !== null) return { id: matchId };
        if (signal.aborted) return stoppedFor.current;
        throw new Explained(ENDED_ELSEWHERE);
      } finally {
        stopper.current = new AbortController();
        stoppedFor.current = 'leaving';
      }
    },
    stop(reason) {
      stoppedFor.current = reason;
      stopper.current.abort();
    },
  };
}
