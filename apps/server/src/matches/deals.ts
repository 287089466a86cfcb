import { randomBytes } from 'node:crypto';
import { applyDecorators, Injectable } from '@nestjs/common';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { v7 as timeOrderedUuid } from 'uuid';
import { Database, missedTurn, type Statement, type Transaction } from '#database';
import { commitmentTo, invalidField, MOST_ENTROPY_LENGTH, type Refusal } from '#match';
import type { Caller, Player } from '../http/caller.js';
import { Field, Id, Maybe, Text } from '../http/fields.js';
import { DEAL_EXPIRED } from '../platform/pruner.js';
import { PlayerLocks } from '../players/player-locks.js';

export class Deal {
  @Id('Good for one match of yours, within 24 hours.') declare id: string;
  @Field('The match will have this commitment. Keep it.') declare seedCommitment: string;
}

export function DealField(): PropertyDecorator {
  return applyDecorators(
    Maybe(),
    Id('From `POST /v1/deals`: the match gets the seed that it commits to.'),
  );
}

export function EntropyField(condition: string): PropertyDecorator {
  const description = `Random text of your own, mixed into all of the match's chance. ${condition}`;
  return applyDecorators(Maybe(), Text(0, MOST_ENTROPY_LENGTH, description));
}

/** As many as a player may have unfinished matches, so that they can all be created at once. */
const MOST_UNUSED = 1000;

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
    // A lock of its own, so that a burst of deals does not hold up the player's matches.
    await this.locks.holding(`deals/${owner}`, ({ run }) => run(ADD, [deal.id, owner, deal.seed]));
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

/** Binds the server to the seed of a player's next match, before it has seen their entropy. */
export class CommitToDeal extends Command<Deal> {
  constructor(readonly player: Player) {
    super();
  }
}

@CommandHandler(CommitToDeal)
export class CommitToDealHandler implements ICommandHandler<CommitToDeal> {
  constructor(private readonly deals: Deals) {}

  async execute({ player }: CommitToDeal): Promise<Deal> {
    const { id, seed } = await this.deals.add(player.id);
    return { id, seedCommitment: commitmentTo(seed) };
  }
}
