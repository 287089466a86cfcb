// Who may see a match, and from which seat.
import {
  type Match,
  openSeats,
  refusal,
  type Refusal,
  type Seat,
  seatOf,
  type Viewer,
  viewerOf,
} from '#match';
import type { Caller } from '../http/caller.js';

/** The same answer whether the match is missing, private or hidden, so that it tells a stranger nothing. */
export const NO_SUCH_MATCH = refusal(
  'not-found',
  'No match that you may see has that id. Check the id and your token.',
);

export function seatOfCaller(match: Match, caller: Caller): Seat | null {
  return caller.type === 'player' ? seatOf(match, caller.id) : null;
}

export function viewerFor(match: Match, caller: Caller): Viewer {
  return viewerOf(match, seatOfCaller(match, caller));
}

export function mayRead(match: Match, caller: Caller): boolean {
  if (caller.type === 'operator') return true;
  if (match.hidden) return seatOfCaller(match, caller) !== null;
  if (match.setup.visibility === 'public') return true;
  const inLobby = match.progress.status === 'waiting' && openSeats(match).length > 0;
  return caller.type === 'player' && (inLobby || seatOf(match, caller.id) !== null);
}

/** The match, if there is one and the caller may read it. */
export function readable(match: Match | null, caller: Caller): Match | Refusal {
  return match && mayRead(match, caller) ? match : NO_SUCH_MATCH;
}

/** The seat from which the caller acts. */
export function seatToAct(match: Match, caller: Caller): Seat | Refusal {
  if (!mayRead(match, caller)) return NO_SUCH_MATCH;
  return (
    seatOfCaller(match, caller) ??
    refusal('not-a-player', 'You have no seat in this match, so you can only watch it.')
  );
}
