import { availableParallelism } from 'node:os';
import { Injectable } from '@nestjs/common';
import pLimit from 'p-limit';
import { Piscina } from 'piscina';
import { Background } from '#kernel';
import {
  chanceKeyOf,
  chooseMove,
  type Game,
  GameFault,
  levelOf,
  type Move,
  Rulebook,
  UnknownRulesError,
} from '#match';
import { FaultLog } from '../../platform/failures.js';
import { allowanceMs } from './allowance.js';
import type { Search } from './search.worker.js';
import type { Trial } from './working-move.js';

/** One core is left to requests, which also go first on the others where the system allows. */
const THREADS = Math.max(1, availableParallelism() - 1);
const MOST_QUEUED = 1000;
/** Past this a search is given up, which also frees a stuck worker. */
const LONGEST_SEARCH_MS = 60_000;

/** Some worker threads, and the tasks that wait for one. */
class Lane {
  /** Searches wait here and not in the pool, so that each learns its allowance as it starts. */
  readonly queue = pLimit(THREADS);
  readonly pool: Piscina<Search | Trial, Move | null>;

  constructor(gameSources: readonly string[], niceIncrement: number) {
    this.pool = new Piscina({
      filename: new URL('search.worker.js', import.meta.url).href,
      workerData: gameSources,
      // Piscina replaces a dead worker only up to this number.
      minThreads: 1,
      maxThreads: THREADS,
      niceIncrement,
      idleTimeout: 60_000,
    });
    // A worker that dies also fails its task, which is where that is reported.
    this.pool.on('error', () => undefined);
  }
}

/** Chooses computers' moves. Searches run in worker threads, so that no request waits for one. */
@Injectable()
export class SearchPool {
  /**
   * The built-in games share a lane, and each game from a file has its own, so that its slow or
   * endless code holds up no other's. Its trials have another, since a clock waits for them. Each
   * is made for its first task.
   */
  private readonly lanes = new Map<string, Lane>();

  constructor(
    private readonly background: Background,
    private readonly rulebook: Rulebook,
    private readonly faults: FaultLog,
  ) {
    background.stopping.addEventListener('abort', () => {
      for (const { pool } of this.lanes.values()) void pool.destroy();
    });
  }

  /** Null if there is no room to think now. The match stays due, so `DueMatches` asks again. */
  async choose(matchId: string, task: Search): Promise<Move | null> {
    const game = this.rulebook.of(task.setup);
    const level = levelOf(game, task.turn.level);
    if (!level) throw new UnknownRulesError(`This release has no level "${task.turn.level}".`);
    if (!level.searches) return chooseMove(game, task.turn, chanceKeyOf(task.setup));
    const askedAt = performance.now();
    try {
      const { queue, pool } = this.laneOf(game, 'searches');
      if (queue.pendingCount >= MOST_QUEUED) return null;
      return await queue(() => {
        this.background.stopping.throwIfAborted();
        const allowedMs = allowanceMs(performance.now() - askedAt, queue.pendingCount / THREADS);
        return pool.run({ ...task, allowedMs }, { signal: AbortSignal.timeout(LONGEST_SEARCH_MS) });
      });
    } catch (error) {
      if (this.background.stopping.aborted) return null;
      if (game.file === undefined) throw error;
      // The same search would fail in the same way for ever, and a person is waiting for a move.
      const cause = error instanceof Error ? (error.cause ?? error) : error;
      const fault = Object.assign(new GameFault(game.id, 'a search', cause), { matchId });
      this.faults.note(
        fault,
        { task: 'computer' },
        'A search failed, so the computer moves at random',
      );
      return chooseMove(game, { ...task.turn, level: 'random' }, chanceKeyOf(task.setup));
    }
  }

  /** Tries a seat's moves in a worker, since each of them may run until its time is up. */
  async findWorkingMove(trial: Trial): Promise<Move | null> {
    const { queue, pool } = this.laneOf(this.rulebook.of(trial.match.setup), 'trials');
    return queue(() => {
      this.background.stopping.throwIfAborted();
      return pool.run(trial, { name: 'findWorkingMove' });
    });
  }

  private laneOf({ file }: Game, purpose: 'searches' | 'trials'): Lane {
    this.background.stopping.throwIfAborted();
    const key = `${purpose} ${file ?? ''}`;
    // A trial has the time limit of a move, and so must not give way to other threads.
    const niceness = purpose === 'searches' ? 10 : 0;
    const lane = this.lanes.get(key) ?? new Lane(file === undefined ? [] : [file], niceness);
    this.lanes.set(key, lane);
    return lane;
  }
}
