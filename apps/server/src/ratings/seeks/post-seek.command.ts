import { Command, CommandHandler, EventBus, type ICommandHandler } from '@nestjs/cqrs';
import { v7 as timeOrderedUuid } from 'uuid';
import { Database, type Statement } from '#database';
import { callGame } from '#event-store';
import { idempotently, useKey } from '#kernel';
import {
  type Game,
  invalidField,
  isRefusal,
  LEAST_RATED_SECONDS,
  refusal,
  type Refusal,
  seatRangeOf,
  secondsAllowed,
  whyNoContest,
} from '#match';
import type { Sender } from '../../http/sender.js';
import { timingOf } from '../../matches/clocks/timing.js';
import { SeatDecks } from '../../matches/commands/seating.js';
import { optionsFor } from '../../matches/first-step.js';
import { MatchQuota } from '../../matches/match-quota.js';
import { PlayerNews } from '../../platform/bus-events.js';
import { OfferedGames } from '../../platform/offered-games.js';
import { SeekPairing } from './seek-pairing.js';
import { SeekRows, UNREAD } from './seek-rows.js';
import type { NewSeek, Seek } from './seek.dto.js';

/** Short, so that a stranger who walks away does not hold the match for long. */
const USUAL_TURN_SECONDS = 300;

const ERASED = refusal('unauthenticated', 'This player has been deleted.');

// The lock holds an erasure back until there is a seek for it to find.
const HOLD_OWNER: Statement = {
  name: 'hold-seeker',
  text: 'SELECT FROM players WHERE id = $1 AND erased_at IS NULL FOR SHARE',
};

const REPLACE: Statement = {
  name: 'replace-seek',
  text: `
    WITH replaced AS (
      UPDATE seeks SET status = CASE WHEN ${UNREAD} THEN 'expired' ELSE 'withdrawn' END
      WHERE owner = $2 AND game = $3 AND status = 'waiting'
    )
    INSERT INTO seeks (id, owner, game, seats, turn_seconds, clock, loadout)
    VALUES ($1, $2, $3, $4, $5, $6, $7)`,
};

/** Asks for opponents, in place of any seek of the same game that the sender has waiting. */
export class PostSeek extends Command<Seek | Refusal> {
  constructor(
    readonly request: NewSeek,
    readonly sender: Sender,
  ) {
    super();
  }
}

@CommandHandler(PostSeek)
export class PostSeekHandler implements ICommandHandler<PostSeek> {
  constructor(
    private readonly offered: OfferedGames,
    private readonly decks: SeatDecks,
    private readonly quota: MatchQuota,
    private readonly rows: SeekRows,
    private readonly pairing: SeekPairing,
    private readonly database: Database,
    private readonly events: EventBus,
  ) {}

  execute(command: PostSeek): Promise<Seek | Refusal> {
    const { caller, key } = command.sender;
    return idempotently(this.database, {
      key,
      attempt: async () => {
        const id = timeOrderedUuid();
        const refused = await this.post(id, command);
        if (refused) return refused;
        this.events.publish(new PlayerNews(caller.id));
        await this.pairing.round();
        return this.rows.find({ id, owner: caller.id });
      },
      repeat: async (id) => {
        await this.rows.refresh({ id, owner: caller.id });
        return this.rows.find({ id, owner: caller.id });
      },
    });
  }

  private async post(id: string, { request, sender }: PostSeek): Promise<Refusal | null> {
    const { caller, key } = sender;
    const game = this.offered.named(request.game);
    if (!game) return this.offered.noSuchGame();
    const timing = timingOf(request, USUAL_TURN_SECONDS);
    if (isRefusal(timing)) return timing;
    if (secondsAllowed(timing) < LEAST_RATED_SECONDS)
      return invalidField(
        'clock.bankSeconds',
        `must be at least ${LEAST_RATED_SECONDS}, to be rated`,
      );
    const { seats = Math.max(2, seatRangeOf(game).min) } = request;
    const why = await callGame({ game }, () => whyNoContest(game, seats));
    if (why !== null) {
      const field = request.seats === undefined ? 'game' : 'seats';
      return invalidField(field, `makes no rated match for ${seats}: ${game.id} ${why}`);
    }
    if (!(await callGame({ game }, () => isRatedAsItComes(game))))
      return invalidField('game', 'has no rated match with its default options');
    const asked = { deck: request.deck, field: 'deck', ownerId: caller.id, rankedOnly: true };
    const loadout = await this.decks.admit(game, asked);
    if (isRefusal(loadout)) return loadout;

    const terms = [
      game.id,
      seats,
      timing.turnSeconds,
      timing.clock && JSON.stringify(timing.clock),
      loadout && JSON.stringify(loadout),
    ];
    // Under the player's lock, so that two seeks of theirs cannot both be left waiting.
    return this.quota.admit(caller.id, async (transaction) => {
      if ((await transaction.run(HOLD_OWNER, [caller.id])).length === 0) return ERASED;
      await useKey(transaction, key, id);
      await transaction.run(REPLACE, [id, caller.id, ...terms]);
      return null;
    });
  }
}

function isRatedAsItComes(game: Game): boolean {
  const options = optionsFor(game, {});
  return !isRefusal(options) && game.isFair(options.value);
}
