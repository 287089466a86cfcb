import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { Database, inTransaction, type Statement, type Transaction } from '#database';
import { callGame } from '#event-store';
import { type Game, isRefusal, type Loadout, type Pair, Rulebook, type Step } from '#match';
import { firstStep, optionsFor } from '../../matches/first-step.js';
import { MatchQuota } from '../../matches/match-quota.js';
import { MatchWriter } from '../../matches/match-writer.js';
import { PlayerLocks } from '../../players/player-locks.js';
import { FRESH } from './seek-rows.js';

interface Held {
  readonly id: string;
  readonly owner: string;
  readonly turnSeconds: number;
  readonly loadout: Loadout | null;
}

// The players are held too, so that none is suspended or erased between this and the commit.
const HOLD: Statement = {
  name: 'hold-seeks',
  text: `
    SELECT seeks.id, owner, turn_seconds AS "turnSeconds", loadout::json
    FROM seeks JOIN players ON players.id = owner
    WHERE seeks.id = ANY ($1) AND status = 'waiting' AND suspended_at IS NULL AND erased_at IS NULL
      AND ${FRESH}
    ORDER BY seeks.id FOR UPDATE OF seeks SKIP LOCKED FOR SHARE OF players SKIP LOCKED`,
};

const END: Statement = {
  name: 'end-seeks',
  text: 'UPDATE seeks SET status = $2, match_id = $3, loadout = NULL WHERE id = ANY ($1)',
};

// Seeks are deleted after a day, and the ratings need to know for good that both players were there.
const MARK: Statement = {
  name: 'mark-sought-match',
  text: 'INSERT INTO sought_matches VALUES ($1)',
};

/**
 * Turns two seeks into a match, in one commit: a seek is paired exactly if its match exists. It does
 * nothing if either has ended, or is in other hands. A later round sees what is left.
 */
export class PairSeeks extends Command<void> {
  constructor(
    readonly gameId: string,
    readonly seekIds: Pair<string>,
  ) {
    super();
  }
}

@CommandHandler(PairSeeks)
export class PairSeeksHandler implements ICommandHandler<PairSeeks> {
  constructor(
    private readonly database: Database,
    private readonly rulebook: Rulebook,
    private readonly locks: PlayerLocks,
    private readonly quota: MatchQuota,
    private readonly writer: MatchWriter,
  ) {}

  async execute({ gameId, seekIds }: PairSeeks): Promise<void> {
    const game = this.rulebook.named(gameId);
    if (!game) return;
    await inTransaction(this.database, async (transaction) => {
      const [one, other] = await transaction.run<Held>(HOLD, [seekIds]);
      if (!one || !other || !(await this.haveRoom(transaction, [one, other]))) return;
      // In some games the first seat has the first move, so a coin gives out the seats.
      const seated: Pair<Held> = Math.random() < 0.5 ? [one, other] : [other, one];
      const step = await callGame({ game }, () => startOf(game, seated));
      if (isRefusal(await this.writer.createIn(transaction, step))) return;
      await transaction.run(END, [seekIds, 'paired', step.match.id]);
      await transaction.run(MARK, [step.match.id]);
    });
  }

  /** A seek whose owner has reached the limit on matches expires, or it would block its neighbour. */
  private async haveRoom(transaction: Transaction, seeks: Pair<Held>): Promise<boolean> {
    const owners = seeks.map(({ owner }) => owner);
    if (!(await this.locks.tryAll(transaction, owners))) return false;
    for (const { id, owner } of seeks) {
      if (!(await this.quota.refusalIn(transaction, owner))) continue;
      await transaction.run(END, [[id], 'expired', null]);
      return false;
    }
    return true;
  }
}

function startOf(game: Game, [first, second]: Pair<Held>): Step {
  const options = optionsFor(game, {});
  if (isRefusal(options)) throw new Error(`${game.id} can no longer be played without options.`);
  return firstStep(game, {
    seats: [
      { type: 'player', id: first.owner },
      { type: 'player', id: second.owner },
    ],
    options: options.value,
    loadouts: game.decks && [first.loadout, second.loadout],
    turnSeconds: first.turnSeconds,
  });
}
