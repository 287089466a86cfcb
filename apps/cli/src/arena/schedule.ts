import { availableParallelism } from 'node:os';
import pLimit from 'p-limit';
import { pairOf } from '#match';
import type { MatchPlan, ArenaResult } from './bout.js';
import type { Pairing } from './pairing.js';
import { MatchPool } from './referee.js';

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
