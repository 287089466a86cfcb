import { Inject } from '@nestjs/common';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { LRUCache } from 'lru-cache';
import { callGame, MatchLog } from '#event-store';
import { TIMED_OUT, withinTime } from '#game-files';
import {
  type Action,
  isPerson,
  type Match,
  type Move,
  Rulebook,
  type Seat,
  seatsToMove,
} from '#match';
import { moveKey } from '#own-game';
import type { MoveFailed } from '../../platform/bus-events.js';
import { type Log, LOG } from '../../platform/log.js';
import { MatchWriter } from '../match-writer.js';
import { SearchPool } from './search-pool.js';
import { movesInSight, QUICK_MS, works } from './working-move.js';

/**
 * Sees to it that a fault in a game's code leaves nobody stuck. If a seat that is to move has no
 * move that works, the match is called off. A computer whose own choice has failed makes one that does.
 */
export class UnstickMatch extends Command<void> {
  constructor(
    readonly matchId: string,
    readonly failure?: MoveFailed,
  ) {
    super();
  }
}

/** What is known of one seat's moves in one position. */
interface Tried {
  readonly failed: Set<string>;
  working?: Promise<Move | null>;
}

@CommandHandler(UnstickMatch)
export class UnstickMatchHandler implements ICommandHandler<UnstickMatch> {
  /** So that sending a faulty move again and again starts no new trial. */
  private readonly tried = new LRUCache<string, Tried>({ max: 2000 });

  constructor(
    private readonly matches: MatchLog,
    private readonly rulebook: Rulebook,
    private readonly searches: SearchPool,
    private readonly writer: MatchWriter,
    @Inject(LOG) private readonly log: Log,
  ) {}

  async execute({ matchId, failure }: UnstickMatch): Promise<void> {
    if (failure) this.triedBy(failure.match, failure.seat).failed.add(moveKey(failure.move));
    const match = await this.matches.find(matchId);
    if (!match || this.rulebook.playable(match)?.file === undefined) return;

    for (const seat of seatsToMove(match)) {
      const move = await this.workingMove(match, seat);
      if (!move) return this.callOff(match, seat);
      if (!isPerson(match, seat) && this.triedBy(match, seat).failed.size > 0) {
        await this.act(match, { type: 'move', seat, move });
        return;
      }
    }
  }

  private triedBy({ hash }: Pick<Match, 'hash'>, seat: Seat): Tried {
    const tried = this.tried.get(`${hash}/${seat}`) ?? { failed: new Set<string>() };
    this.tried.set(`${hash}/${seat}`, tried);
    return tried;
  }

  private async workingMove(match: Match, seat: Seat): Promise<Move | null> {
    const tried = this.triedBy(match, seat);
    for (;;) {
      const trial = (tried.working ??= this.tryMoves(match, seat, tried.failed));
      const forget = (): void => {
        if (tried.working === trial) tried.working = undefined;
      };
      const move = await trial.catch((error: unknown) => {
        forget();
        throw error;
      });
      // A move can work in the trial, and yet run out of time on the server.
      if (!move || !tried.failed.has(moveKey(move))) return move;
      forget();
    }
  }

  /** Nearly always the first one works, so a worker is troubled only from the first that is slow. */
  private async tryMoves(match: Match, seat: Seat, failed: Set<string>): Promise<Move | null> {
    const game = this.rulebook.forBoard(match);
    const subject = { game, matchId: match.id };
    const legal = await callGame(subject, () => movesInSight(game, match, seat));
    const trial = { match, seat, moves: legal.filter((move) => !failed.has(moveKey(move))) };
    for (const [index, move] of trial.moves.entries()) {
      const outcome = await callGame(subject, () =>
        withinTime(QUICK_MS, () => works(game, trial, move)),
      );
      if (outcome === true) return move;
      if (outcome === TIMED_OUT)
        return this.searches.findWorkingMove({ ...trial, moves: trial.moves.slice(index) });
    }
    return null;
  }

  private async callOff(match: Match, seat: Seat): Promise<void> {
    const { id: matchId, setup } = match;
    if (await this.act(match, { type: 'call-off', reason: 'game-fault' })) {
      const message = 'The game left a seat no move that works, so its match is called off';
      this.log.error({ game: setup.game, matchId, seat }, message);
    }
  }

  /** False if the match has gone on meanwhile. */
  private async act({ id, hash }: Match, action: Action): Promise<boolean> {
    let stillThere = false;
    await this.writer.handle({
      matchId: id,
      actionOn(now) {
        stillThere = now.hash === hash;
        return stillThere ? action : null;
      },
    });
    return stillThere;
  }
}
