import { useEffect, useState } from 'preact/hooks';
import { isOver, type Pairing, type Tournament } from 'gemfall/client';
import { entrantNames } from '#narration';
import { reader } from '../session/identity.js';
import { isRefusal } from '../ui/refusal.js';
import type { Loaded } from '../ui/use-load.js';
import { usePolling } from '../ui/use-polling.js';

/** What every part of a tournament's page is drawn from. */
export interface TournamentView {
  readonly tournament: Tournament;
  /** The reader's id, if they are a player. */
  readonly me: string | undefined;
  readonly nameOf: (playerId: string) => string;
}

export function viewOf(tournament: Tournament, me: string | undefined): TournamentView {
  return { tournament, me, nameOf: entrantNames(tournament) };
}

/** A pairing's matches, if the reader may see them. Those of a private tournament are private too. */
export function watchable(
  { tournament, me }: TournamentView,
  { players, matchIds }: Pairing,
): readonly string[] {
  return tournament.visibility === 'public' || players.some((id) => id === me) ? matchIds : [];
}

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
  const waits = useIsVisible() && pollMs === undefined;
  async function* read(signal: AbortSignal): AsyncGenerator<Tournament> {
    const { tournaments } = await reader();
    if (waits) yield* tournaments.follow(id, { signal });
    else yield await tournaments.read(id, { signal });
  }
  const until = (tournament: Tournament): boolean => pollMs !== undefined && isOver(tournament);
  const polled = usePolling({ read, everyMs: pollMs ?? REREAD_MS, until }, [id, waits]);
  return isRefusal(polled.refusal, 'not-found') ? { isHidden: true } : polled;
}
