// How many unfinished tournaments a player may have. Their matches pass the quota by, so this is
// also what bounds those.
import type { Statement, Transaction } from '#database';
import { refusal, type Refusal } from '#match';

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
