import type { JSX } from 'preact';
import type { AnyMatch, Seat } from 'gemfall/client';
import { type Cast, changeText, nameOf, nearAndFar, whyUnchanged } from '#narration';
import { reader } from '../session/identity.js';
import { playerLink } from '../ui/route.js';
import { useLoad } from '../ui/use-load.js';
import './ratings.css';

/** A seat's name, which leads to a profile if a player holds it. */
export function PlayerLink({ match, seat }: { match: Cast; seat: Seat }): JSX.Element {
  const id = match.seats[seat]?.id;
  const name = <bdi>{nameOf(match, seat)}</bdi>;
  return id === undefined ? name : <a href={playerLink(id)}>{name}</a>;
}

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
