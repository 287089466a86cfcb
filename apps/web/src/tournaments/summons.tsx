import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { matchLink, openMatch } from '../ui/route.js';
import { tabStorage } from '../ui/storage.js';

const ATTENDED = 'gemfall.attended';

/** Notes that this tab has shown its player's match, so that they are free to look elsewhere. */
export const noteAttended = (matchId: string): void => void tabStorage.set(ATTENDED, matchId);

interface Props {
  readonly matchId: string;
  /** Time to take in what is on the page. */
  readonly afterMs: number;
}

/** Takes a player to their match, once. After that it only shows the way back. */
export function NextMatchBanner({ matchId, afterMs }: Props): JSX.Element {
  const isNew = tabStorage.get(ATTENDED) !== matchId;
  useEffect(() => {
    if (!isNew) return undefined;
    const timer = setTimeout(() => openMatch({ id: matchId }), afterMs);
    return () => clearTimeout(timer);
  }, [matchId]);
  return (
    <div class="panel banner summons">
      <p role="alert">{isNew ? 'Your next match is starting…' : 'Your match is under way.'}</p>
      <a class="button primary" href={matchLink(matchId)}>
        Go to your match
      </a>
    </div>
  );
}
