// Who may see a tournament, and who may direct it.
import type { Folded } from '#event-store';
import { type Refusal, refusal } from '#match';
import { entrantIn, type Tournament } from '#tournament';
import type { Caller } from '../callers/caller.js';

/** The same answer whether it is missing or private, so that it tells a stranger nothing. */
export const NO_SUCH_TOURNAMENT = refusal(
  'not-found',
  'No tournament that you may see has that id. Check the id and your token.',
);

export function mayDirect(tournament: Tournament, caller: Caller): boolean {
  return caller.type === 'operator' || caller.id === tournament.plan.organiserId;
}

/** The id of a private tournament is its invitation, for as long as entries are open. */
export function mayRead(tournament: Tournament, caller: Caller): boolean {
  if (tournament.plan.visibility === 'public') return true;
  if (caller.type === 'anonymous') return false;
  if (tournament.status === 'open' || mayDirect(tournament, caller)) return true;
  return entrantIn(tournament, caller.id) !== undefined;
}

export function readable(folded: Folded | null, caller: Caller): Folded | Refusal {
  return folded && mayRead(folded.state, caller) ? folded : NO_SUCH_TOURNAMENT;
}
