import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Pair, pairOf } from '#two-seats';
import type { ArenaResult } from './match-plan.js';
import type { BroughtDeck } from './brought-decks.js';
import { Standings } from './standings.js';

/** A contestant as the command line names it. Two may have one name, but not one place. */
export interface Entrant {
  readonly name: string;
  /** Counts from 0. */
  readonly place: number;
  readonly deck?: BroughtDeck;
}

/** Two contestants, and what has come of their matches so far. */
export class Pairing {
  readonly standings = new Standings();
  readonly names: Pair<string>;
  readonly places: Pair<number>;
  readonly decks: Pair<BroughtDeck> | undefined;

  constructor(
    entrants: Pair<Entrant>,
    readonly seed: string,
    private readonly folder: string | undefined,
  ) {
    const [first, second] = entrants;
    this.names = pairOf((side) => entrants[side].name);
    this.places = pairOf((side) => entrants[side].place);
    this.decks = first.deck && second.deck && [first.deck, second.deck];
  }

  /** Synchronous, so that after Ctrl-C the folder holds whole files of just the matches counted. */
  record(match: number, result: ArenaResult): void {
    if (this.folder !== undefined) {
      mkdirSync(this.folder, { recursive: true });
      writeFileSync(join(this.folder, `${match}.json`), JSON.stringify(result.file));
    }
    this.standings.add(match, result);
  }
}

/** Every pair once. Among several, each has deals of its own, so their results are independent. */
export function pairingsOf(entrants: readonly Entrant[], seed: string, folder?: string): Pairing[] {
  return entrants.flatMap((first) =>
    entrants.slice(first.place + 1).map((second) => {
      if (entrants.length === 2) return new Pairing([first, second], seed, folder);
      const id = `${first.place + 1}-${second.place + 1}`;
      return new Pairing([first, second], `${seed}/${id}`, folder && join(folder, id));
    }),
  );
}
