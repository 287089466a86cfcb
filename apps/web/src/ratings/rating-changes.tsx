import type { JSX } from 'preact';
import type { AnyMatch, Result } from 'gemfall/client';
import { changeText, whyUnchanged } from '#narration';
import { Ranking } from '../match/ranking.js';
import { reader } from '../session/identity.js';
import { useLoad } from '../ui/use-load.js';
import './ratings.css';

/** The ranking, with what it did to ratings. It has its full size from the start, so no button moves. */
export function RatingChanges({ match, result }: { match: AnyMatch; result: Result }): JSX.Element {
  const { value, error } = useLoad(
    async () => (await reader()).ratings.ofMatch(match.id, { wait: 30 }),
    [match.id],
  );
  const note = value?.status === 'counted' ? 'This match is rated.' : value && whyUnchanged(value);
  return (
    <div class="rating-changes" role="group" aria-label="Ratings" aria-live="polite">
      <Ranking
        match={match}
        result={result}
        ratingOf={(seat) => {
          const after = value?.seats[seat];
          return (
            after && (
              <span>
                {Math.round(after.rating)}{' '}
                <b class={after.change < 0 ? 'down' : 'up'}>{changeText(after.change)}</b>
              </span>
            )
          );
        }}
      />
      <p class="hint">{note ?? (error ? 'Ratings could not be read.' : 'Counting…')}</p>
    </div>
  );
}
