import { type Row, ROWS } from '../row.js';

/** What an effect may know of a card. */
export interface CardFace {
  readonly id: string;
  readonly name: string;
}

/** One card's effect meeting one unit. */
export interface Encounter {
  readonly source: CardFace;
  readonly target: CardFace & { readonly row: Row };
  /** The units that were in the target's row when the source entered it. None, for weather. */
  readonly earlier: readonly CardFace[];
}

/** Is told of each step on the way to a unit's current strength. */
export type Trace = (modifier: { effect: string; sourceId: string; strength: number }) => void;

/** Composite pattern: a single effect, and any combination of effects, is an `Effect`. */
export interface Effect {
  /** True if playing the card empties the weather slot. */
  readonly emptiesSlot: boolean;
  /** The target's strength after this effect. */
  apply(strength: number, encounter: Encounter, trace?: Trace): number;
}

/** One line of the rule book. */
export interface EffectRule {
  readonly on: 'unit' | 'weather';
  readonly description: string;
  readonly emptiesSlot?: true;
  touches(encounter: Encounter): boolean;
  change(strength: number): number;
}

/** The rows in which a weather effect touches a plain unit. */
export function rowsReachedBy(rule: EffectRule): Row[] {
  const source = { id: 'weather', name: '' };
  return ROWS.filter((row) =>
    rule.touches({ source, target: { id: 'unit', name: '', row }, earlier: [] }),
  );
}

/** The leaf: one rule, under the name by which cards list it. */
export function single(name: string, rule: EffectRule): Effect {
  return {
    emptiesSlot: rule.emptiesSlot ?? false,
    apply(strength, encounter, trace) {
      if (!rule.touches(encounter)) return strength;
      const changed = rule.change(strength);
      trace?.({ effect: name, sourceId: encounter.source.id, strength: changed });
      return changed;
    },
  };
}

/** The composite: its parts, one after another. With no parts it does nothing. */
export function combination(parts: readonly Effect[]): Effect {
  return {
    emptiesSlot: parts.some((part) => part.emptiesSlot),
    apply(strength, encounter, trace) {
      let current = strength;
      for (const part of parts) current = part.apply(current, encounter, trace);
      return current;
    },
  };
}
