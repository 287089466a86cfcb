import './ratings.css';
import type { JSX } from 'preact';
import type { AnyMatch } from 'gemfall/client';
import { changeText, nearAndFar, whyUnchanged } from '#narration';
import { reader } from '../session/index.js';
import { useLoad } from '../ui/use-load.js';
import { PlayerLink } from './player-link.js';

/** What a rated match did. It has its full size from the start, so no button moves when it fills. */
export function RatingChanges({ match }: { match: AnyMatch }): JSX.Element {
  const { value, error } = useLoad(
    async () => (await reader()).ratings.ofMatch(match.id, { wait: 30 }),
    [match.id],
  );
  const note = value?.status === 'counted' ? 'New ratings' : value && whyUnchanged(value);
  return (
    <div class="rating-changes" role="group" aria-label="Ratings" aria-live="polite">
      <p class="hint">{note ?? (error ? 'Ratings could not be read.' : 'Counting…')}</p>
      {nearAndFar(match).map((seat) => {
        const after = value?.seats[seat];
        return (
          <p key={seat} class="rated-seat">
            <PlayerLink match={match} seat={seat} />
            {after && (
              <span>
                {Math.round(after.rating)}{' '}
                <b class={after.change < 0 ? 'down' : 'up'}>{changeText(after.change)}</b>
              </span>
            )}
          </p>
        );
      })}
    </div>
  );
}
