import { availableParallelism } from 'node:os';
import { Piscina } from 'piscina';
import { type MatchPlan, type ArenaResult, legOf } from './bout.js';

/**
 * Shares the matches out among workers. A worker is a thread that holds the rules, and has a further
 * thread for each bot. Matches go round an even number of workers in turn, so the two legs of a deal
 * are never on the same one, and which bot's thread plays what does not depend on timing.
 */
export class MatchPool {
  private readonly workers: readonly Piscina<MatchPlan, ArenaResult>[];

  /** `terms` has the run's seed, and the names as they sit in the first match. */
  constructor(
    private readonly terms: MatchPlan,
    private readonly matches: number,
  ) {
    const length = Math.min(matches, 2 * Math.ceil(availableParallelism() / 2));
    this.workers = Array.from({ length }, startWorker);
  }

  /** Throws if a bot cannot be loaded, before any match is played. */
  async admit(): Promise<void> {
    await this.workers[0]?.run(this.planOf(1), { name: 'admit' });
  }

  async run(record: (match: number, result: ArenaResult) => void): Promise<void> {
    await Promise.all(
      this.workers.map(async (worker, index) => {
        for (let match = index + 1; match <= this.matches; match += this.workers.length)
          record(match, await worker.run(this.planOf(match)));
      }),
    );
  }

  async close(): Promise<void> {
    // Piscina raises an error for a result that was already on its way when its worker was closed.
    for (const worker of this.workers) worker.on('error', () => null);
    await Promise.all(this.workers.map((worker) => worker.destroy()));
  }

  private planOf(match: number): MatchPlan {
    const { seed, names, loadouts } = this.terms;
    const { deal, swapped } = legOf(match);
    return {
      ...this.terms,
      seed: `${seed}/${deal}`,
      names: swapped ? [names[1], names[0]] : names,
      loadouts: swapped && loadouts ? [loadouts[1], loadouts[0]] : loadouts,
    };
  }
}

function startWorker(): Piscina<MatchPlan, ArenaResult> {
  return new Piscina({
    filename: new URL('bout.worker.js', import.meta.url).href,
    minThreads: 1,
    maxThreads: 1,
    // Otherwise the thread sleeps between matches, deaf to its bots.
    atomics: 'disabled',
  });
}
