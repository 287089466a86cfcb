import type { JSX } from 'preact';
import type { AnyMatch, GameInfo, Seat } from 'gemfall/client';
import { occupantOf, seatCalled, teamCalled } from '#narration';
import { capitalised } from '../ui/capitalised.js';
import './seat-list.css';

interface SeatListProps {
  readonly match: AnyMatch;
  readonly game: GameInfo;
  /** Given to the host, who may give an open seat to the computer. */
  readonly onComputer: ((seat: Seat) => void) | undefined;
}

function markOf({ you, host, awaited, seats }: AnyMatch, seat: Seat): string | null {
  if (awaited.includes(seat)) return seats[seat]?.type === 'open' ? null : 'Invited';
  if (seat === you) return 'You';
  return seat === host ? 'Host' : null;
}

/** Who has each seat of a waiting match. A row keeps its height, whoever comes or goes. */
export function SeatList({ match, game, onComputer }: SeatListProps): JSX.Element {
  return (
    <ol class="seat-list" aria-label="Seats">
      {match.seats.map(({ type }, seat) => {
        const [name, mark] = [occupantOf(match, seat), markOf(match, seat)];
        const called = capitalised(seatCalled(game, seat));
        return (
          <li key={seat} class={match.awaited.includes(seat) ? 'awaited' : undefined}>
            <span>
              <small>{[called, teamCalled(match, seat)].filter(Boolean).join(' · ')}</small>{' '}
              <bdi title={name}>{name}</bdi>
            </span>{' '}
            {mark && <span class={mark === 'You' ? 'tag lit' : 'tag'}>{mark}</span>}
            {type === 'open' && onComputer && (
              <button
                class="button"
                aria-label={`Seat a computer: ${called}`}
                onClick={() => onComputer(seat)}
              >
                Seat a computer
              </button>
            )}
          </li>
        );
      })}
    </ol>
  );
}
