import { availableParallelism } from 'node:os';
import { Piscina } from 'piscina';
import { type Bout, type BoutResult, legOf } from './bout.js';

/**
 * Shares the matches out among tables. A table is a thread that holds the rules, and has a further
 * thread for each bot. Matches go round an even number of tables in turn, so the two legs of a deal
 * are never at the same one, and which bot's thread plays what does not depend on timing.
 */
export class Referee {
  private readonly tables: readonly Piscina<Bout, BoutResult>[];

  /** `terms` has the run's seed, and the names as they sit in the first match. */
  constructor(
    private readonly terms: Bout,
    private readonly matches: number,
  ) {
    const length = Math.min(matches, 2 * Math.ceil(availableParallelism() / 2));
    this.tables = Array.from({ length }, openTable);
  }

  /** Throws if a bot cannot be loaded, before any match is played. */
  async admit(): Promise<void> {
    await this.tables[0]?.run(this.bout(1), { name: 'admit' });
  }

  async run(record: (match: number, result: BoutResult) => void): Promise<void> {
    await Promise.all(
      this.tables.map(async (table, index) => {
        for (let match = index + 1; match <= this.matches; match += this.tables.length)
          record(match, await table.run(this.bout(match)));
      }),
    );
  }

  async close(): Promise<void> {
    // Piscina raises an error for a result that was already on its way when its table was closed.
    for (const table of this.tables) table.on('error', () => null);
    await Promise.all(this.tables.map((table) => table.destroy()));
  }

  private bout(match: number): Bout {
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

function openTable(): Piscina<Bout, BoutResult> {
  return new Piscina({
    filename: new URL('bout.worker.js', import.meta.url).href,
    minThreads: 1,
    maxThreads: 1,
    // Otherwise the thread sleeps between matches, deaf to its bots.
    atomics: 'disabled',
  });
}
