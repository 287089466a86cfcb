// Who may see a match, and from which seat.
import { type Match, type Seat, seatOf, type Viewer, viewerOf } from '#match';
import type { Caller } from '../callers/caller.js';
import { Problem } from '../http/problem.js';

/** The same answer whether the match is missing or private, so that it tells a stranger nothing. */
export const noSuchMatch = (): Problem =>
  new Problem('not-found', 'No match that you may see has that id. Check the id and your token.');

export function seatOfCaller(match: Match, caller: Caller): Seat | null {
  return caller.type === 'player' ? seatOf(match, caller.id) : null;
}

export function viewerFor(match: Match, caller: Caller): Viewer {
  return viewerOf(match, seatOfCaller(match, caller));
}

export function mayRead(match: Match, caller: Caller): boolean {
  if (match.setup.visibility === 'public' || caller.type === 'operator') return true;
  const inLobby = match.progress.status === 'waiting' && match.seats[1].type === 'open';
  return caller.type === 'player' && (inLobby || seatOf(match, caller.id) !== null);
}

/** The match, if there is one and the caller may read it. */
export function readable(match: Match | null, caller: Caller): Match {
  if (match && mayRead(match, caller)) return match;
  throw noSuchMatch();
}

/** The seat from which the caller acts. */
export function seatToAct(match: Match, caller: Caller): Seat {
  const seat = seatOfCaller(readable(match, caller), caller);
  if (seat !== null) return seat;
  throw new Problem('not-a-player', 'You have no seat in this match, so you can only watch it.');
}
