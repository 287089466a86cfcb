// Who may see a tournament, and who may direct it.
import type { Folded } from '#event-store';
import { refusal, type Refusal } from '#match';
import { entrantIn, type Tournament } from '#tournament';
import type { Caller } from '../callers/caller.js';

/** The same answer whether it is missing, private or hidden, so that it tells a stranger nothing. */
export const NO_SUCH_TOURNAMENT = refusal(
  'not-found',
  'No tournament that you may see has that id. Check the id and your token.',
);

export function mayDirect(tournament: Tournament, caller: Caller): boolean {
  return caller.type === 'operator' || caller.id === tournament.plan.organiserId;
}

/** The id of a private tournament is its invitation, for as long as entries are open. */
function mayRead({ state, hidden }: Folded, caller: Caller): boolean {
  if (mayDirect(state, caller) || entrantIn(state, caller.id)) return true;
  if (hidden) return false;
  return (
    state.plan.visibility === 'public' || (state.status === 'open' && caller.type === 'player')
  );
}

export function readable(folded: Folded | null, caller: Caller): Folded | Refusal {
  return folded && mayRead(folded, caller) ? folded : NO_SUCH_TOURNAMENT;
}
