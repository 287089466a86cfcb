import { randomInt } from 'node:crypto';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { Database, inTransaction, type Statement, type Transaction } from '#database';
import { callGame } from '#event-store';
import {
  type Clock,
  type Game,
  isRefusal,
  type Loadout,
  Rulebook,
  shuffled,
  type Step,
  takesSeats,
} from '#match';
import { firstStep, optionsFor } from '../../matches/first-step.js';
import { MatchQuota } from '../../matches/match-quota.js';
import { MatchWriter } from '../../matches/match-writer.js';
import { PlayerLocks } from '../../players/player-locks.js';
import { FRESH } from './seek-rows.js';

interface Held {
  readonly id: string;
  readonly owner: string;
  readonly turnSeconds: number | null;
  readonly clock: Clock | null;
  readonly loadout: Loadout | null;
}

// The players are held too, so that none is suspended or erased between this and the commit.
const HOLD: Statement = {
  name: 'hold-seeks',
  text: `
    SELECT seeks.id, owner, turn_seconds AS "turnSeconds", clock::json, loadout::json
    FROM seeks JOIN players ON players.id = owner
    WHERE seeks.id = ANY ($1) AND status = 'waiting' AND suspended_at IS NULL AND erased_at IS NULL
      AND ${FRESH}
    ORDER BY seeks.id FOR UPDATE OF seeks SKIP LOCKED FOR SHARE OF players SKIP LOCKED`,
};

const END: Statement = {
  name: 'end-seeks',
  text: 'UPDATE seeks SET status = $2, match_id = $3, loadout = NULL WHERE id = ANY ($1)',
};

// Seeks are deleted after a day, and the ratings need to know for good that the players were there.
const MARK: Statement = {
  name: 'mark-sought-match',
  text: 'INSERT INTO sought_matches VALUES ($1)',
};

/**
 * Turns some seeks into a match, in one commit: a seek is paired exactly if its match exists. It does
 * nothing if any has ended, or is in other hands. A later round sees what is left.
 */
export class PairSeeks extends Command<void> {
  constructor(
    readonly gameId: string,
    readonly seekIds: readonly string[],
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
    if (!game || !takesSeats(game, seekIds.length)) return;
    await inTransaction(this.database, async (transaction) => {
      const held = await transaction.run<Held>(HOLD, [seekIds]);
      if (held.length < seekIds.length || !(await this.haveRoom(transaction, held))) return;
      // Seats decide who moves first and who plays with whom, so they are drawn by lot.
      const seated = shuffled({ word: () => randomInt(2 ** 32) }, held);
      const step = await callGame({ game }, () => startOf(game, seated));
      if (isRefusal(await this.writer.createIn(transaction, step))) return;
      await transaction.run(END, [seekIds, 'paired', step.match.id]);
      await transaction.run(MARK, [step.match.id]);
    });
  }

  /** A seek whose owner has reached the limit on matches expires, or it would block its neighbour. */
  private async haveRoom(transaction: Transaction, seeks: readonly Held[]): Promise<boolean> {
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

function startOf(game: Game, seeks: readonly Held[]): Step {
  const options = optionsFor(game, {});
  if (isRefusal(options)) throw new Error(`${game.id} can no longer be played without options.`);
  return firstStep(game, {
    seats: seeks.map(({ owner }) => ({ type: 'player', id: owner })),
    options: options.value,
    loadouts: game.decks && seeks.map(({ loadout }) => loadout),
    turnSeconds: seeks[0]?.turnSeconds ?? null,
    clock: seeks[0]?.clock ?? undefined,
  });
}
