import type { Match } from '#match';
import type { Outcome } from './events.js';

/** What a match comes to in a tournament, or null while it goes on. */
export function outcomeOf({ progress }: Match): Outcome | null {
  if (progress.status === 'finished') return { type: 'played', winner: progress.result.winner };
  return progress.status === 'cancelled' ? { type: 'called-off' } : null;
}
