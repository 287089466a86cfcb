import { randomBytes } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { v7 as timeOrderedUuid } from 'uuid';
import { Database, missedTurn, type Statement, type Transaction } from '#database';
import { invalidField, type Refusal } from '#match';
import type { Caller } from '../../callers/caller.js';
import { PlayerLocks } from '../../players/player-locks.js';

/** As many as a player may have unfinished matches, so that they can all be created at once. */
const MOST_UNUSED = 1000;

/** True of a row of `deals` that is no longer good. */
export const DEAL_EXPIRED = "created_at < now() - interval '24 hours'";

// One answer for every cause, so that nobody learns of another player's deals.
const NO_SUCH_DEAL = invalidField(
  'deal',
  'is not an unused deal of yours from the last 24 hours. Ask POST /v1/deals for another',
);

// The delete does not see the new row.
const ADD: Statement = {
  name: 'add-deal',
  text: `
    WITH oldest AS (
      DELETE FROM deals WHERE id IN (
        SELECT id FROM deals WHERE owner = $2 ORDER BY created_at DESC, id DESC OFFSET ${MOST_UNUSED - 1}
      )
    )
    INSERT INTO deals (id, owner, seed) VALUES ($1, $2, $3)`,
};

const FIND: Statement = {
  name: 'find-deal',
  text: `SELECT id, seed FROM deals WHERE id = $1 AND owner = $2 AND NOT (${DEAL_EXPIRED})`,
};

const SPEND: Statement = {
  name: 'spend-deal',
  text: 'DELETE FROM deals WHERE id = $1 RETURNING id',
};

/** A seed that the server has committed to, and that no match has yet. It is a secret. */
export interface UnusedDeal {
  readonly id: string;
  readonly seed: string;
}

export const freshSeed = (): string => randomBytes(32).toString('hex');

/** Seeds that are picked before their matches. A row lasts until its match's log takes the seed. */
@Injectable()
export class Deals {
  constructor(
    private readonly database: Database,
    private readonly locks: PlayerLocks,
  ) {}

  /** At the limit the player's oldest goes, so a client that abandons deals is never locked out. */
  async add(owner: string): Promise<UnusedDeal> {
    const deal = { id: timeOrderedUuid(), seed: freshSeed() };
    await this.locks.holding(owner, ({ run }) => run(ADD, [deal.id, owner, deal.seed]));
    return deal;
  }

  /** The deal that a request for a new match names, if it names one. */
  async askedFor(
    { deal: id, entropy }: { readonly deal?: string; readonly entropy?: string },
    caller: Caller,
  ): Promise<UnusedDeal | undefined | Refusal> {
    if (id === undefined) {
      if (entropy === undefined) return undefined;
      return invalidField(
        'entropy',
        'needs a deal from POST /v1/deals, or the seed would be picked after it',
      );
    }
    if (caller.type !== 'player') return invalidField('deal', 'is only for a player');
    const [deal] = await this.database.run<UnusedDeal>(FIND, [id, caller.id]);
    return deal ?? NO_SUCH_DEAL;
  }

  /** For the transaction that creates the deal's match. Refuses a deal that is used by now. */
  async spend({ run }: Transaction, deal: UnusedDeal | undefined): Promise<Refusal | null> {
    return deal && (await run(SPEND, [deal.id]).catch(missedTurn)).length === 0
      ? NO_SUCH_DEAL
      : null;
  }
}
