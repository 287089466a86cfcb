// Where the reader stands in a match.
import type { AnyMatch, Seat } from '#client';
import { hasLeft } from '#narration';

/** True until they have accepted. */
export const isInvited = ({ you, awaited }: Pick<AnyMatch, 'you' | 'awaited'>): boolean =>
  you !== null && awaited.includes(you);

export const isWatching = (match: AnyMatch): boolean => match.you === null || hasLeft(match);

/** A seat that has left is played by a computer too. */
export const isComputerIn = ({ seats, left }: AnyMatch, seat: Seat): boolean =>
  seats[seat]?.type === 'computer' || left.includes(seat);

export const openSeats = ({ seats }: AnyMatch): Seat[] =>
  seats.flatMap(({ type }, seat) => (type === 'open' ? seat : []));

export const maySeatComputer = (match: AnyMatch): boolean =>
  match.status === 'waiting' && match.you === match.host && openSeats(match).length > 0;
