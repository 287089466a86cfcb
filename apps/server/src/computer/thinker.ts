import { availableParallelism } from 'node:os';
import { Injectable } from '@nestjs/common';
import { Piscina } from 'piscina';
import { rulesOf, UnknownRulesError } from '#games';
import { levelOf, type Move } from '#match';
import { Background } from '../platform/background.js';
import search, { type Search } from './search.worker.js';

const MOST_QUEUED = 64;
/** With its time in the queue. Past this a search is given up, which also frees a stuck worker. */
const LONGEST_SEARCH_MS = 60_000;

function startPool(): Piscina<Search, Move> {
  const pool = new Piscina<Search, Move>({
    filename: new URL('search.worker.js', import.meta.url).href,
    // Piscina replaces a dead worker only up to this number.
    minThreads: 1,
    // One core is left to requests, which also go first on the others where the system allows.
    maxThreads: Math.max(1, availableParallelism() - 1),
    niceIncrement: 10,
    idleTimeout: 60_000,
    stricterFIFO: true,
  });
  // A worker that dies also fails its search, which is where that is reported.
  return pool.on('error', () => undefined);
}

/** Chooses computers' moves. Searches run in worker threads, so that no request waits for one. */
@Injectable()
export class Thinker {
  /** Made for the first search, so that a server which has none pays for no thread. */
  private pool: Piscina<Search, Move> | undefined;

  constructor(private readonly background: Background) {
    background.stopping.addEventListener('abort', () => void this.pool?.destroy());
  }

  /** Null if there is no room to think now. The match stays due, so the sweeper asks again. */
  async choose(task: Search): Promise<Move | null> {
    const level = levelOf(rulesOf(task.setup), task.turn.level);
    if (!level) throw new UnknownRulesError(`This release has no level "${task.turn.level}".`);
    if (!level.searches) return search(task);
    if (this.background.stopping.aborted) return null;
    this.pool ??= startPool();
    if (this.pool.queueSize >= MOST_QUEUED) return null;
    return this.pool
      .run(task, { signal: AbortSignal.timeout(LONGEST_SEARCH_MS) })
      .catch((error: unknown) => {
        if (this.background.stopping.aborted) return null;
        throw error;
      });
  }
}
