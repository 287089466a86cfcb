import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { UserError } from '../failure.js';
import type { BroughtDeck } from './brought-decks.js';
import type { ArenaResult, MatchPlan } from './match-plan.js';
import type { Rotation } from './rotation.js';
import { type Leg, Standings } from './standings.js';

const MOST_LINEUPS = 10_000;

/** A contestant as the command line names it. Two may have one name, but not one place. */
export interface Entrant {
  readonly name: string;
  /** Counts from 0. */
  readonly place: number;
  readonly deck?: BroughtDeck;
}

/** The contestants who share some deals, and what has come of their matches so far. */
export class Lineup {
  readonly standings = new Standings();
  readonly seed: string;
  private readonly folder: string | undefined;

  /** Among several, each has an `id` such as `1-3`, and deals of its own, so results are independent. */
  constructor(
    readonly entrants: readonly Entrant[],
    readonly rotation: Rotation,
    { seed, folder }: { readonly seed: string; readonly folder?: string | undefined },
    readonly id?: string,
  ) {
    this.seed = id ? `${seed}/${id}` : seed;
    this.folder = id && folder ? join(folder, id) : folder;
  }

  planOf(match: number): Pick<MatchPlan, 'seed' | 'names' | 'sides' | 'loadouts'> {
    const { deal, sides } = this.rotation.legOf(match);
    const held = sides
      .flatMap(({ member, seats }, side) =>
        seats.map((seat) => ({ seat, side, ...this.entrant(member) })),
      )
      .sort((one, other) => one.seat - other.seat);
    const loadouts = held.flatMap(({ deck }) => deck?.loadout ?? []);
    return {
      seed: `${this.seed}/${deal}`,
      names: held.map(({ name }) => name),
      sides: held.map(({ side }) => side),
      loadouts: loadouts.length > 0 ? loadouts : undefined,
    };
  }

  /** A team has the best rank among its seats, which differ only after a forfeit. */
  placingsIn(match: number, result: Pick<ArenaResult, 'seats'>): Leg {
    return this.rotation.legOf(match).sides.map(({ member, seats }) => {
      const own = result.seats.filter(({ seat }) => seats.includes(seat));
      const scores = own.flatMap(({ score }) => score ?? []);
      return {
        contestant: this.entrant(member).place,
        seats,
        rank: Math.min(...own.map(({ rank }) => rank)),
        won: own.some(({ won }) => won),
        score:
          scores.length > 0 ? scores.reduce((sum, score) => sum + score) / scores.length : null,
      };
    });
  }

  /** Synchronous, so that after Ctrl-C the folder holds whole files of just the matches counted. */
  record(match: number, result: ArenaResult): void {
    if (this.folder !== undefined) {
      mkdirSync(this.folder, { recursive: true });
      writeFileSync(join(this.folder, `${match}.json`), JSON.stringify(result.file));
    }
    const { deal } = this.rotation.legOf(match);
    const legs = this.rotation.legs.length;
    this.standings.add({ match, deal, legs }, this.placingsIn(match, result), result);
  }

  private entrant(member: number): Entrant {
    const entrant = this.entrants[member];
    if (!entrant) throw new RangeError(`The line-up has no member ${member}.`);
    return entrant;
  }
}

/** Every choice of as many contestants as make a line-up, once. */
export function lineupsOf(
  entrants: readonly Entrant[],
  rotation: Rotation,
  run: ConstructorParameters<typeof Lineup>[2],
): Lineup[] {
  if (entrants.length === rotation.size) return [new Lineup(entrants, rotation, run)];
  const lineups: Lineup[] = [];
  for (const chosen of choices(entrants, rotation.size)) {
    const id = chosen.map(({ place }) => place + 1).join('-');
    if (lineups.push(new Lineup(chosen, rotation, run, id)) > MOST_LINEUPS)
      throw new UserError(
        `${entrants.length} contestants make more than ${MOST_LINEUPS} line-ups of ${rotation.size}. Name fewer.`,
      );
  }
  return lineups;
}

function* choices<T>(items: readonly T[], size: number): Generator<T[]> {
  if (size === 0) yield [];
  else
    for (const [index, first] of items.slice(0, items.length - size + 1).entries())
      for (const rest of choices(items.slice(index + 1), size - 1)) yield [first, ...rest];
}
