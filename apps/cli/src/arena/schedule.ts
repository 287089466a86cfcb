import { availableParallelism } from 'node:os';
import pLimit from 'p-limit';
import { Piscina } from 'piscina';
import { pairOf, type Seat } from '#two-seats';
import { type ArenaResult, legOf, type MatchPlan } from './match-plan.js';
import type { Pairing } from './pairing.js';
import type { SequentialTest } from './sequential-test.js';

/**
 * Shares the matches out among workers. A worker is a thread that holds the rules, and has a further
 * thread for each bot. Matches go round an even number of workers in turn, so the two legs of a deal
 * are never on the same one, and which bot's thread plays what does not depend on timing.
 */
class MatchPool {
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
    filename: new URL('match.worker.js', import.meta.url).href,
    minThreads: 1,
    maxThreads: 1,
    // Otherwise the thread sleeps between matches, deaf to its bots.
    atomics: 'disabled',
  });
}

export type Recorder = (pairing: Pairing, match: number, result: ArenaResult) => void;

/** Gives each pairing a pool in its turn, so threads do not grow in number with the field. */
export class Schedule {
  private readonly pools = new Map<Pairing, MatchPool>();
  private closed = false;

  constructor(
    private readonly pairings: readonly Pairing[],
    private readonly terms: Omit<MatchPlan, 'seed' | 'names' | 'loadouts'>,
    private readonly matches: number,
  ) {}

  /** Throws if any contestant cannot be loaded, before any match is played. */
  async admit(): Promise<void> {
    const admitted = new Set<string>();
    for (const pairing of this.pairings) {
      if (pairing.names.every((name) => admitted.has(name))) continue;
      await this.poolOf(pairing).admit();
      for (const name of pairing.names) admitted.add(name);
      if (pairing !== this.pairings[0]) await this.closePool(pairing);
    }
  }

  async run(record: Recorder): Promise<void> {
    // One pairing fills every core, unless it has fewer matches than there are cores.
    const limit = pLimit(Math.ceil(availableParallelism() / this.matches));
    const play = async (pairing: Pairing): Promise<void> => {
      await this.poolOf(pairing).run((match, result) => {
        if (!this.closed) record(pairing, match, result);
      });
      await this.closePool(pairing);
    };
    await Promise.all(this.pairings.map((pairing) => limit(play, pairing)));
  }

  /** Abandons the matches in play. Nothing is started or recorded afterwards. */
  async close(): Promise<void> {
    this.closed = true;
    await Promise.all(Array.from(this.pools.keys(), (pairing) => this.closePool(pairing)));
  }

  private poolOf(pairing: Pairing): MatchPool {
    if (this.closed) throw new Error('The arena has closed.');
    const { seed, names, decks } = pairing;
    const loadouts = decks && pairOf((side) => decks[side].loadout);
    const pool =
      this.pools.get(pairing) ??
      new MatchPool({ ...this.terms, seed, names, loadouts }, this.matches);
    this.pools.set(pairing, pool);
    return pool;
  }

  private async closePool(pairing: Pairing): Promise<void> {
    const pool = this.pools.get(pairing);
    this.pools.delete(pairing);
    await pool?.close();
  }
}

/**
 * Plays a schedule of one pairing until the test has its answer. Results count in the order of
 * their numbers: in the order of finishing, a bot that loses slowly would look better than it is.
 */
export function playUntilDecided(
  schedule: Pick<Schedule, 'run'>,
  test: SequentialTest,
  record: Recorder,
): Promise<void> {
  const waiting = new Map<number, ArenaResult>();
  let next = 1;
  let lastWinner: Seat | null = null;
  return new Promise((resolve, reject) => {
    const playing = schedule.run((pairing, match, finished) => {
      waiting.set(match, finished);
      for (let due = waiting.get(next); due && test.stronger === null; due = waiting.get(++next)) {
        waiting.delete(next);
        record(pairing, next, due);
        if (legOf(next).swapped) test.add([lastWinner, due.winner]);
        lastWinner = due.winner;
      }
      if (test.stronger !== null) resolve();
    });
    playing.then(resolve, reject);
  });
}
