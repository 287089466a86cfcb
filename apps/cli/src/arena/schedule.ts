import { availableParallelism } from 'node:os';
import pLimit from 'p-limit';
import { Piscina } from 'piscina';
import { leadIn } from './figures.js';
import type { Lineup } from './lineup.js';
import type { ArenaResult, MatchPlan, RunTerms } from './match-plan.js';
import type { SequentialTest } from './sequential-test.js';
import type { Leg } from './standings.js';

/** With `--keep-running`: each leg has its own copy of a bot, which may hold a large model. */
const LEGS_AT_ONCE = 2;

export interface Terms extends RunTerms {
  /** For each line-up. */
  readonly matches: number;
  /** True if deals have to be completed as the run goes, so that no leg can be left for later. */
  readonly needsWholeDeals: boolean;
}

type Worker = Piscina<MatchPlan, ArenaResult>;

/**
 * Shares a line-up's matches out among lanes. A lane is a thread that holds the rules, and has a
 * further thread or a process for each bot's seat. Matches go round the lanes in turn, and there are
 * as many as a deal has legs, or a multiple. So a lane plays the same leg of all its deals, none of
 * its bots sees a deal twice, and which plays what does not depend on timing.
 */
class MatchPool {
  private readonly lanes: number;
  private readonly workers = new Map<number, Worker>();
  private closed = false;

  constructor(
    private readonly lineup: Lineup,
    private readonly terms: Terms,
  ) {
    const legs = lineup.rotation.legs.length;
    const dealsAtOnce = terms.keepRunning ? 1 : Math.ceil(availableParallelism() / legs);
    this.lanes = Math.min(terms.matches, legs * dealsAtOnce);
  }

  /** Throws if a bot cannot be loaded, before any match is played. */
  async admit(lane: number): Promise<void> {
    await this.workerOf(lane).run(this.planOf(lane), { name: 'admit' });
    if (lane > 1) await this.closeLane(lane);
  }

  async run(record: (match: number, result: ArenaResult) => void): Promise<void> {
    const { keepRunning, needsWholeDeals, matches } = this.terms;
    const limit = pLimit(keepRunning && !needsWholeDeals ? LEGS_AT_ONCE : this.lanes);
    const play = async (lane: number): Promise<void> => {
      for (let match = lane; match <= matches; match += this.lanes)
        record(match, await this.workerOf(lane).run(this.planOf(match)));
      await this.closeLane(lane);
    };
    await Promise.all(Array.from({ length: this.lanes }, (_, index) => limit(play, index + 1)));
  }

  async close(): Promise<void> {
    this.closed = true;
    await Promise.all(Array.from(this.workers.keys(), (lane) => this.closeLane(lane)));
  }

  /** A lane goes by the number of its first match. */
  private workerOf(lane: number): Worker {
    if (this.closed) throw new Error('The arena has closed.');
    const worker = this.workers.get(lane) ?? startWorker();
    this.workers.set(lane, worker);
    return worker;
  }

  private async closeLane(lane: number): Promise<void> {
    const worker = this.workers.get(lane);
    this.workers.delete(lane);
    // Piscina raises an error for a result that was already on its way when its worker was closed.
    await worker?.on('error', () => null).destroy();
  }

  private planOf(match: number): MatchPlan {
    const { terms, lineup, lanes } = this;
    return { ...terms, ...lineup.planOf(match), isLast: match + lanes > terms.matches };
  }
}

function startWorker(): Worker {
  return new Piscina({
    filename: new URL('match.worker.js', import.meta.url).href,
    minThreads: 1,
    maxThreads: 1,
    // Otherwise the thread sleeps between matches, deaf to its bots.
    atomics: 'disabled',
  });
}

export type Recorder = (lineup: Lineup, match: number, result: ArenaResult) => void;

/** Gives each line-up a pool in its turn, so threads do not grow in number with the field. */
export class Schedule {
  private readonly pools = new Map<Lineup, MatchPool>();
  private closed = false;

  constructor(
    private readonly lineups: readonly Lineup[],
    private readonly terms: Terms,
  ) {}

  /** Throws if any contestant cannot be loaded, before any match is played. */
  async admit(): Promise<void> {
    const admitted = new Set<string>();
    for (const lineup of this.lineups) {
      for (let match = 1; match <= lineup.rotation.legs.length; match++) {
        const { names } = lineup.planOf(match);
        if (names.every((name) => admitted.has(name))) continue;
        await this.poolOf(lineup).admit(match);
        for (const name of names) admitted.add(name);
      }
      if (lineup !== this.lineups[0]) await this.closePool(lineup);
    }
  }

  async run(record: Recorder): Promise<void> {
    const { keepRunning, matches } = this.terms;
    // One line-up fills every core, unless it has fewer matches than there are cores.
    const limit = pLimit(keepRunning ? 1 : Math.ceil(availableParallelism() / matches));
    const play = async (lineup: Lineup): Promise<void> => {
      await this.poolOf(lineup).run((match, result) => {
        if (!this.closed) record(lineup, match, result);
      });
      await this.closePool(lineup);
    };
    await Promise.all(this.lineups.map((lineup) => limit(play, lineup)));
  }

  /** Abandons the matches in play. Nothing is started or recorded afterwards. */
  async close(): Promise<void> {
    this.closed = true;
    await Promise.all(Array.from(this.pools.keys(), (lineup) => this.closePool(lineup)));
  }

  private poolOf(lineup: Lineup): MatchPool {
    if (this.closed) throw new Error('The arena has closed.');
    const pool = this.pools.get(lineup) ?? new MatchPool(lineup, this.terms);
    this.pools.set(lineup, pool);
    return pool;
  }

  private async closePool(lineup: Lineup): Promise<void> {
    const pool = this.pools.get(lineup);
    this.pools.delete(lineup);
    await pool?.close();
  }
}

/**
 * Plays a schedule of one line-up until the test has its answer. Results count in the order of
 * their numbers: in the order of finishing, a bot that loses slowly would look better than it is.
 */
export function playUntilDecided(
  schedule: Pick<Schedule, 'run'>,
  test: SequentialTest,
  record: Recorder,
): Promise<void> {
  const waiting = new Map<number, ArenaResult>();
  const legs: Leg[] = [];
  let next = 1;
  return new Promise((resolve, reject) => {
    const playing = schedule.run((lineup, match, finished) => {
      const { rotation } = lineup;
      waiting.set(match, finished);
      for (let due = waiting.get(next); due && test.stronger === null; due = waiting.get(++next)) {
        waiting.delete(next);
        record(lineup, next, due);
        legs.push(lineup.placingsIn(next, due));
        if (rotation.legOf(next).endsDeal) test.add(leadIn(legs.splice(0), rotation.lastRank));
      }
      if (test.stronger !== null) resolve();
    });
    playing.then(resolve, reject);
  });
}
