// A search scores the same few rows over and over, so each is put to the rules only once.
import type { Card, Unit, Weather } from '../card.js';
import { kindOf } from '../deck.js';
import { effectOf } from '../effects/registry.js';
import type { Abilities } from '../options.js';
import { ROWS } from '../row.js';
import { rowTotal } from '../scoring.js';
import type { Side } from '../state.js';

/** A card, with a number that all its copies share. */
export interface Numbered<C extends Card> {
  readonly card: C;
  readonly kind: number;
}

/** A row of units, which remembers its totals and the rows that one more unit makes of it. */
export class ScoredRow {
  private readonly clear: number;
  private readonly longer: (ScoredRow | undefined)[] = [];
  private readonly totals: (number | undefined)[] = [];

  constructor(
    private readonly abilities: Abilities,
    private readonly units: readonly Unit[] = [],
  ) {
    this.clear = rowTotal({ abilities, weather: null }, units);
  }

  with(card: Unit, kind: number): ScoredRow {
    // Effects tell units apart by identity, and this one may come again as another copy.
    return (this.longer[kind] ??= new ScoredRow(this.abilities, [...this.units, { ...card }]));
  }

  total(weather: Numbered<Weather> | null): number {
    if (!weather) return this.clear;
    const { card, kind } = weather;
    return (this.totals[kind] ??= effectOf(card).emptiesSlot
      ? this.clear
      : rowTotal({ abilities: this.abilities, weather: { seat: 0, card } }, this.units));
  }
}

/** One side's rows, in the order of `ROWS`. */
export type ScoredRows = readonly ScoredRow[];

export function totalOf(rows: ScoredRows, weather: Numbered<Weather> | null): number {
  let total = 0;
  for (const row of rows) total += row.total(weather);
  return total;
}

/** All the rows and kinds of card that one search has met. */
export class Scores {
  readonly empty: ScoredRow;
  private readonly kinds = new Map<string, number>();
  private readonly cards = new WeakMap<Card, number>();

  constructor(abilities: Abilities) {
    this.empty = new ScoredRow(abilities);
  }

  kindOf(card: Card): number {
    let kind = this.cards.get(card);
    if (kind === undefined) {
      const name = kindOf(card);
      kind = this.kinds.get(name) ?? this.kinds.size;
      this.kinds.set(name, kind);
      this.cards.set(card, kind);
    }
    return kind;
  }

  rowsOf({ rows }: Side): ScoredRows {
    return ROWS.map((row) => {
      let scored = this.empty;
      for (const unit of rows[row]) scored = scored.with(unit, this.kindOf(unit));
      return scored;
    });
  }
}
