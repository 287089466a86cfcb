import type { JSX } from 'preact';
import type { OwnMatch, Seat } from 'gemfall/client';
import { nameOf } from '#narration';

const SEATS: readonly Seat[] = [0, 1];

function standingOf({ result, toMove }: OwnMatch, seat: Seat): string {
  if (!result) return toMove.includes(seat) ? 'To move' : '';
  if (result.winner === null) return 'Drew';
  return result.winner === seat ? 'Won' : 'Lost';
}

/** Who sits where, since a game's view speaks of seats by number, and who is to move. */
export function Seats({ match }: { match: OwnMatch }): JSX.Element {
  return (
    <ul class="own-seats" aria-label="Seats">
      {SEATS.map((seat) => {
        const standing = standingOf(match, seat);
        const lit = match.toMove.includes(seat) || match.result?.winner === seat;
        return (
          <li key={seat}>
            <bdi class="who">{nameOf(match, seat)}</bdi>
            <small>
              Seat {seat}
              {seat === match.you && ' (you)'}
            </small>
            {standing && <span class={lit ? 'tag lit' : 'tag'}>{standing}</span>}
          </li>
        );
      })}
    </ul>
  );
}
