import { availableParallelism } from 'node:os';
import { Inject, Injectable } from '@nestjs/common';
import pLimit from 'p-limit';
import { Piscina } from 'piscina';
import { chanceKeyOf, chooseMove, levelOf, type Move, Rulebook, UnknownRulesError } from '#match';
import { Background } from '../platform/background.js';
import { LOG, type Log } from '../platform/log.js';
import { SETTINGS, type Settings } from '../platform/settings.js';
import { allowanceMs } from './allowance.js';
import type { Search } from './search.worker.js';

/** One core is left to requests, which also go first on the others where the system allows. */
const THREADS = Math.max(1, availableParallelism() - 1);
const MOST_QUEUED = 1000;
/** Past this a search is given up, which also frees a stuck worker. */
const LONGEST_SEARCH_MS = 60_000;

function startPool(gameSources: readonly string[]): Piscina<Search, Move> {
  const pool = new Piscina<Search, Move>({
    filename: new URL('search.worker.js', import.meta.url).href,
    workerData: gameSources,
    // Piscina replaces a dead worker only up to this number.
    minThreads: 1,
    maxThreads: THREADS,
    niceIncrement: 10,
    idleTimeout: 60_000,
  });
  // A worker that dies also fails its search, which is where that is reported.
  return pool.on('error', () => undefined);
}

/** Chooses computers' moves. Searches run in worker threads, so that no request waits for one. */
@Injectable()
export class Thinker {
  /** Made for the first search, so that a server which has none pays for no thread. */
  private pool: Piscina<Search, Move> | undefined;
  /** Searches wait here and not in the pool, so that each learns its allowance as it starts. */
  private readonly queue = pLimit(THREADS);

  constructor(
    private readonly background: Background,
    private readonly rulebook: Rulebook,
    @Inject(SETTINGS) private readonly settings: Settings,
    @Inject(LOG) private readonly log: Log,
  ) {
    background.stopping.addEventListener('abort', () => void this.pool?.destroy());
  }

  /** Null if there is no room to think now. The match stays due, so the sweeper asks again. */
  async choose(task: Search): Promise<Move | null> {
    const game = this.rulebook.of(task.setup);
    const level = levelOf(game, task.turn.level);
    if (!level) throw new UnknownRulesError(`This release has no level "${task.turn.level}".`);
    if (!level.searches) return chooseMove(game, task.turn, chanceKeyOf(task.setup));
    if (this.queue.pendingCount >= MOST_QUEUED) return null;
    const askedAt = performance.now();
    return this.queue(() => {
      const allowedMs = allowanceMs(performance.now() - askedAt, this.queue.pendingCount / THREADS);
      return this.inWorker({ ...task, allowedMs });
    }).catch((error: unknown) => {
      if (game.file === undefined) throw error;
      // The same search would fail in the same way for ever, and a person is waiting for a move.
      const err = error instanceof Error ? (error.cause ?? error) : error;
      this.log.error({ err, file: game.file }, 'A search failed, so the computer moves at random');
      return chooseMove(game, { ...task.turn, level: 'random' }, chanceKeyOf(task.setup));
    });
  }

  private async inWorker(task: Search): Promise<Move | null> {
    if (this.background.stopping.aborted) return null;
    this.pool ??= startPool(this.settings.GEMFALL_GAMES);
    return this.pool
      .run(task, { signal: AbortSignal.timeout(LONGEST_SEARCH_MS) })
      .catch((error: unknown) => {
        if (this.background.stopping.aborted) return null;
        throw error;
      });
  }
}
