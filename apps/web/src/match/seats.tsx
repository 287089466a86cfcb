import type { JSX } from 'preact';
import type { AnyMatch, Seat } from 'gemfall/client';
import { type Cast, occupantOf, placingsOf, seatCalled, teamCalled, teamNumber } from '#narration';
import { capitalised } from '../ui/capitalised.js';
import { Bank } from './bank.js';
import './seats.css';

const OUTCOMES = { win: 'Won', loss: 'Lost', draw: 'Drew' };

function standingOf(match: AnyMatch, seat: Seat): string | undefined {
  if (match.result) {
    const placing = placingsOf(match.result, match).find((one) => one.seat === seat);
    return placing && OUTCOMES[placing.outcome];
  }
  if (match.toMove.some((one) => one === seat)) return 'To move';
  return match.drawOffers.includes(seat) ? 'Offers a draw' : undefined;
}

/** "South · Team A". */
export function placeOf(match: AnyMatch & Cast, seat: Seat): string {
  const name = (match.seatNames ?? match.seats.length > 1) && capitalised(seatCalled(match, seat));
  return [name, teamCalled(match, seat)].filter(Boolean).join(' · ');
}

function SeatCard({ match, seat }: { match: AnyMatch; seat: Seat }): JSX.Element {
  const standing = standingOf(match, seat);
  const lit = standing === 'To move' || standing === 'Won';
  const hasLeft = match.left.includes(seat);
  const isPlayedFor = hasLeft && !match.result;
  const team = teamCalled(match, seat) === null ? null : teamNumber(match, seat);
  return (
    <li class={`${lit ? 'lit' : ''} ${hasLeft ? 'left' : ''}`} data-team={team}>
      <p>
        <bdi class="who">{occupantOf(match, seat)}</bdi>
        {seat === match.you && <small> (you)</small>}
        {hasLeft ? <span class="tag">Left</span> : <Bank match={match} seat={seat} />}
      </p>
      <p>
        <small class="place">{placeOf(match, seat)}</small>
        {isPlayedFor ? (
          <small class="played-for">Computer plays</small>
        ) : (
          standing && <span class={lit ? 'tag lit' : 'tag'}>{standing}</span>
        )}
      </p>
    </li>
  );
}

/** Everyone at the table, in turn order. It keeps its size, whatever happens to them. */
export function Seats({ match }: { match: AnyMatch }): JSX.Element {
  return (
    <ol class="seat-cards" aria-label="Seats" data-seats={match.seats.length}>
      {match.seats.map((_, seat) => (
        <SeatCard key={seat} match={match} seat={seat} />
      ))}
    </ol>
  );
}
