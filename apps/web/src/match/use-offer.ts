import { useState } from 'preact/hooks';
import type { AnyMatch, RematchOffer } from 'gemfall/client';
import { openMatch } from '../ui/route.js';
import { usePolling } from '../ui/use-polling.js';
import { reader } from '../session/index.js';

const POLL_MS = 1000;

export function isBetweenPeople({ seats }: AnyMatch): boolean {
  return seats.every(({ type }) => type === 'player');
}

/**
 * The latest offer of a rematch, and a way to set it. When the player's own is accepted, the new
 * match opens. It polls, because a browser has only six connections to a server for all its tabs.
 */
export function useOffer(match: AnyMatch): [RematchOffer | null, (offer: RematchOffer) => void] {
  const [offer, setOffer] = useState<RematchOffer | null>(null);
  const awaited = offer?.status === 'waiting' && offer.by === match.you ? offer.matchId : null;

  const read = async (signal: AbortSignal): Promise<void> => {
    // A hidden tab asks only if a clock may start for its player.
    if (!isBetweenPeople(match) || (document.hidden && awaited === null)) return;
    const latest = await (await reader()).rematchOffer(match.id, { signal });
    signal.throwIfAborted();
    const accepted = latest?.status === 'playing' || latest?.status === 'finished';
    if (accepted && latest.matchId === awaited) openMatch({ id: awaited });
    else setOffer(latest);
  };
  // A change starts it afresh, so that an answer from before a press cannot undo the press.
  const inputs = [match.id, awaited, offer?.status];
  usePolling({ read, everyMs: POLL_MS, until: () => !isBetweenPeople(match) }, inputs);

  return [offer, setOffer];
}
