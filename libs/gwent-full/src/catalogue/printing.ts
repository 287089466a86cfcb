// What a faction's file is written with. An id is made from a name, so renaming changes the id.
import type { Card, Faction, Leader, Unit } from '../card.js';

type Effects = Card['effects'];
type Faces<C> = C extends Card ? Omit<C, 'id' | 'faction'> : never;

/** A card of the catalogue. A ranked deck may have so many `copies` of it. */
export type Printing = Faces<Card> & { readonly id: string; readonly copies: number };

/** All that belongs to one faction. */
export interface FactionSet extends Faction {
  readonly description: string;
  readonly leaders: readonly Leader[];
  readonly cards: readonly Printing[];
  /** Its ranked deck: the id of a leader, and a count for each card's id. */
  readonly ready: {
    readonly description: string;
    readonly leader: string;
    readonly cards: Readonly<Record<string, number>>;
  };
}

export function idOf(name: string): string {
  return name.toLowerCase().replaceAll("'", '').replaceAll(' ', '-');
}

export function unit(
  name: string,
  row: Unit['row'],
  strength: number,
  effects: Effects = [],
  more: Pick<Unit, 'group' | 'musters' | 'becomes'> & { readonly copies?: number } = {},
): Printing {
  return { id: idOf(name), copies: 1, name, type: 'unit', row, strength, effects, ...more };
}

export function special(name: string, effect: Effects[number], copies: number): Printing {
  return { id: idOf(name), copies, name, type: 'special', effects: [effect] };
}

export function weather(name: string, effects: Effects, copies: number): Printing {
  return { id: idOf(name), copies, name, type: 'weather', effects };
}

type Form = NonNullable<Unit['becomes']>;

/** What a berserker or an avenger becomes. */
export function form(
  name: string,
  row: Form['row'],
  strength: number,
  effects: Effects = [],
): Form {
  return { name, type: 'unit', row, strength, effects };
}
