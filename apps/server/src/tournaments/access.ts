// Who may see a tournament, and who may direct it.
import type { Statement, Transaction } from '#database';
import type { Folded } from '#event-store';
import { refusal, type Refusal } from '#match';
import { entrantIn, type Tournament } from '#tournament';
import type { Caller } from '../http/caller.js';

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

// How many unfinished tournaments a player may have. Their matches pass the quota by, so this is
// also what bounds those.

export interface Limit {
  readonly most: number;
  /** A row for each of the player's that counts. */
  readonly counted: Statement;
  readonly reason: (most: number) => string;
}

export const ORGANISED: Limit = {
  most: 20,
  counted: {
    name: 'organised-tournaments',
    text: "SELECT FROM tournaments WHERE organiser = $1 AND status IN ('open', 'playing')",
  },
  reason: (most) => `You organise ${most} unfinished tournaments. Cancel one first.`,
};

export const ENTERED: Limit = {
  most: 50,
  counted: {
    name: 'entered-tournaments',
    text: 'SELECT FROM tournament_entries WHERE player_id = $1 AND active',
  },
  reason: (most) => `You are in ${most} unfinished tournaments. Withdraw from one first.`,
};

/** Why a player may not have one more. It holds only if the transaction has their lock. */
export async function refusalOver(
  { most, counted, reason }: Limit,
  transaction: Transaction,
  playerId: string,
): Promise<Refusal | null> {
  if ((await transaction.run(counted, [playerId])).length < most) return null;
  return { ...refusal('rate-limited', reason(most)), retryAfterSeconds: 60 };
}
