import { availableParallelism } from 'node:os';
import { Injectable } from '@nestjs/common';
import { Piscina } from 'piscina';
import { rulesOf, UnknownRulesError } from '#games';
import { levelOf, type Move } from '#match';
import { Background } from '../platform/background.js';
import search, { type Search } from './search.worker.js';

const MOST_QUEUED = 64;

/** Chooses computers' moves. Searches run in worker threads, so that no request waits for one. */
@Injectable()
export class Thinker {
  private readonly pool = new Piscina<Search, Move>({
    filename: new URL('search.worker.js', import.meta.url).href,
    minThreads: 0,
    // One core is left to requests, which also go first on the others where the system allows.
    maxThreads: Math.max(1, availableParallelism() - 1),
    niceIncrement: 10,
    idleTimeout: 60_000,
  });

  constructor(private readonly background: Background) {
    // A worker that dies fails its search, which is reported there. The pool starts another.
    this.pool.on('error', () => undefined);
    background.stopping.addEventListener('abort', () => void this.pool.destroy());
  }

  /** Null if there is no room to think now. The match stays due, so the sweeper asks again. */
  async choose(task: Search): Promise<Move | null> {
    const level = levelOf(rulesOf(task.setup), task.turn.level);
    if (!level) throw new UnknownRulesError(`This release has no level "${task.turn.level}".`);
    if (!level.searches) return search(task);
    if (this.pool.queueSize >= MOST_QUEUED) return null;
    return this.pool.run(task).catch((error: unknown) => {
      if (this.background.stopping.aborted) return null;
      throw error;
    });
  }
}
