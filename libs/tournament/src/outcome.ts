import { isLifeCycleEvent, type LoggedEvent, type Seat } from '#match';
import type { Outcome } from './events.js';

type Logged = Pick<LoggedEvent, 'step' | 'type' | 'data'>;

/**
 * What a match that is over comes to in a tournament. It needs no game's rules. Unless the match was
 * lost on time, its last event will do for its log.
 */
export function outcomeOf(log: readonly Logged[]): Outcome {
  const moved = new Set<unknown>();
  let absent: Seat[] = [];
  for (const [index, event] of log.entries()) {
    if (!isLifeCycleEvent(event)) {
      // The first event of a step says what its player did.
      const opensStep = event.step !== log[index - 1]?.step;
      if (opensStep && 'seat' in event.data) moved.add(event.data.seat);
    } else if (event.type === 'TurnTimedOut') {
      absent = event.data.seats.filter((seat) => !moved.has(seat));
    } else if (event.type === 'MatchEnded') {
      return { type: 'played', winner: event.data.winner, ...(absent.length > 0 && { absent }) };
    }
  }
  return { type: 'called-off' };
}
