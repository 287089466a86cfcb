import type { Card, Unit, Weather } from '../card.js';
import { effectOf } from '../effects/registry.js';
import { ROWS } from '../row.js';
import type { Numbered, ScoredRows, Scores } from './scores.js';

/** What the cards of a hand, a deck or a discard pile come to. */
export class Pile {
  /** The weakest first, which is the order in which boosts usually do most. */
  readonly units: (Numbered<Unit> & { readonly row: number })[] = [];
  /** One entry for each kind. */
  readonly storms: (Numbered<Weather> & { count: number })[] = [];
  readonly strength: number = 0;
  /** How many effects its units have. */
  readonly effects: number = 0;
  readonly weathers: number = 0;
  readonly clears: number = 0;
  private readonly losses: (number | undefined)[] = [];

  constructor(
    readonly cards: readonly Card[],
    private readonly scores: Scores,
  ) {
    for (const card of cards) {
      const kind = scores.kindOf(card);
      if (card.type === 'unit') {
        this.units.push({ card, kind, row: ROWS.indexOf(card.row) });
        this.strength += card.strength;
        this.effects += card.effects.length;
        continue;
      }
      this.weathers++;
      if (effectOf(card).emptiesSlot) this.clears++;
      const same = this.storms.find((storm) => storm.kind === kind);
      if (same) same.count++;
      else this.storms.push({ card, kind, count: 1 });
    }
    sortByStrength(this.units);
  }

  get lowest(): number {
    return this.units[0]?.card.strength ?? 0;
  }

  get highest(): number {
    return this.units.at(-1)?.card.strength ?? 0;
  }

  /** A sum, as so much for each card. */
  perCard(sum: number): number {
    return sum / Math.max(1, this.cards.length);
  }

  /** The rows with all its units played into them. */
  playedInto(rows: ScoredRows): ScoredRows {
    const joined = [...rows];
    for (const { card, kind, row } of this.units) {
      const before = joined[row];
      if (before) joined[row] = before.with(card, kind);
    }
    return joined;
  }

  /** The strength that a weather takes from its units, if each stands alone. */
  lossUnder(weather: Numbered<Weather>): number {
    return (this.losses[weather.kind] ??= this.units.reduce((sum, { card, kind }) => {
      const alone = this.scores.empty.with(card, kind);
      return sum + alone.total(null) - alone.total(weather);
    }, 0));
  }
}

/** An insertion sort, since a search sorts a few cards for every position that it judges. */
function sortByStrength(units: Numbered<Unit>[]): void {
  units.forEach((unit, from) => {
    let place = from;
    for (; place > 0; place--) {
      const before = units[place - 1];
      if (!before || before.card.strength <= unit.card.strength) break;
      units[place] = before;
    }
    units[place] = unit;
  });
}
