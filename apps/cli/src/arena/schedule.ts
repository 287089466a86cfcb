import { availableParallelism } from 'node:os';
import pLimit from 'p-limit';
import { pairOf } from '#match';
import type { Bout, BoutResult } from './bout.js';
import type { Pairing } from './pairing.js';
import { Referee } from './referee.js';

export type Recorder = (pairing: Pairing, match: number, result: BoutResult) => void;

/** Gives each pairing a referee in its turn, so threads do not grow in number with the field. */
export class Schedule {
  private readonly referees = new Map<Pairing, Referee>();
  private closed = false;

  constructor(
    private readonly pairings: readonly Pairing[],
    private readonly terms: Omit<Bout, 'seed' | 'names' | 'loadouts'>,
    private readonly matches: number,
  ) {}

  /** Throws if any contestant cannot be loaded, before any match is played. */
  async admit(): Promise<void> {
    const admitted = new Set<string>();
    for (const pairing of this.pairings) {
      if (pairing.names.every((name) => admitted.has(name))) continue;
      await this.refereeOf(pairing).admit();
      for (const name of pairing.names) admitted.add(name);
      if (pairing !== this.pairings[0]) await this.dismiss(pairing);
    }
  }

  async run(record: Recorder): Promise<void> {
    // One pairing fills every core, unless it has fewer matches than there are cores.
    const limit = pLimit(Math.ceil(availableParallelism() / this.matches));
    const play = async (pairing: Pairing): Promise<void> => {
      await this.refereeOf(pairing).run((match, result) => {
        if (!this.closed) record(pairing, match, result);
      });
      await this.dismiss(pairing);
    };
    await Promise.all(this.pairings.map((pairing) => limit(play, pairing)));
  }

  /** Abandons the matches in play. Nothing is started or recorded afterwards. */
  async close(): Promise<void> {
    this.closed = true;
    await Promise.all(Array.from(this.referees.keys(), (pairing) => this.dismiss(pairing)));
  }

  private refereeOf(pairing: Pairing): Referee {
    if (this.closed) throw new Error('The arena has closed.');
    const { seed, names, decks } = pairing;
    const loadouts = decks && pairOf((side) => decks[side].loadout);
    const referee =
      this.referees.get(pairing) ??
      new Referee({ ...this.terms, seed, names, loadouts }, this.matches);
    this.referees.set(pairing, referee);
    return referee;
  }

  private async dismiss(pairing: Pairing): Promise<void> {
    const referee = this.referees.get(pairing);
    this.referees.delete(pairing);
    await referee?.close();
  }
}
