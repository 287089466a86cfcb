import {
  isLifeCycleEvent,
  type LoggedEvent,
  type Seat,
  seatOfTwo,
  seatsThatMoved,
} from '#two-seats';
import type { MatchOutcome } from './events.js';

type Logged = Pick<LoggedEvent, 'step' | 'type' | 'data'>;

/**
 * What a match that is over comes to in a tournament. It needs no game's rules. Unless the match was
 * lost on time, its last event will do for its log.
 */
export function outcomeOf(log: readonly Logged[]): MatchOutcome {
  const moved = seatsThatMoved(log);
  let absent: Seat[] = [];
  for (const { type, data } of log.filter(isLifeCycleEvent)) {
    if (type === 'TurnTimedOut')
      absent = data.seats.map(seatOfTwo).filter((seat) => !moved.has(seat));
    if (type !== 'MatchEnded') continue;
    const walkover = absent.length === 1 && moved.size === 0 && data.winner !== null;
    return {
      type: 'played',
      winner: data.winner === null ? null : seatOfTwo(data.winner),
      ...(absent.length > 0 && { absent }),
      ...(walkover && { walkover }),
    };
  }
  return { type: 'called-off' };
}
