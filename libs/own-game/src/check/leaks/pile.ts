import { type Path, valueAt, withValueAt } from '../../places.js';

/** Which places of a list of some length are still to be dealt, the next one first. */
export type Order = (length: number, state: unknown) => number[];

const SEPARATOR = /[\s,;|]+/;

/** The items of an array, or the words or else the letters of a string. */
export function itemsOf(list: unknown): readonly unknown[] {
  if (typeof list === 'string')
    return SEPARATOR.test(list) ? list.split(SEPARATOR) : Array.from(list);
  return Array.isArray(list) ? list : [];
}

/** Each list is read in many ways, and states are frozen, so its text is worked out once. */
const TEXTS = new WeakMap<object, readonly string[]>();

/** The items of a list as JSON. */
export function textsOf(list: unknown): readonly string[] {
  const known = Array.isArray(list) ? TEXTS.get(list) : undefined;
  const texts = known ?? itemsOf(list).map((item) => JSON.stringify(item));
  if (Array.isArray(list)) TEXTS.set(list, texts);
  return texts;
}

/** A list in the state, read as a pile that is dealt in some order. A card's depth counts from 0. */
export class Pile {
  constructor(
    readonly path: Path,
    private readonly order: Order,
    /** The number in the state that says how far it has been dealt, if the list stays whole. */
    readonly cursor?: Path,
  ) {}

  /** The undealt cards as text, the next one first. */
  cards(state: unknown): string[] {
    const texts = textsOf(valueAt(state, this.path));
    return this.order(texts.length, state).map((index) => texts[index] ?? '');
  }

  /** The state in which the shuffle had put two of the cards the other way round. */
  swapped(state: unknown, depth: number, otherDepth: number): unknown {
    const list = valueAt(state, this.path);
    const items = itemsOf(list);
    const order = this.order(items.length, state);
    const [one = 0, other = 0] = [order[depth], order[otherDepth]];
    const changed = items.with(one, items[other]).with(other, items[one]);
    const separator = typeof list === 'string' ? (SEPARATOR.exec(list)?.[0] ?? '') : null;
    return withValueAt(state, this.path, separator === null ? changed : changed.join(separator));
  }

  /** A state with the list of another, so that they differ only in what was dealt from it. */
  restored(state: unknown, from: unknown): unknown {
    return withValueAt(state, this.path, valueAt(from, this.path));
  }
}

/** The depths of the cards that differ from the one at `depth`, so that a swap changes something. */
export function unlike(cards: readonly string[], depth: number): number[] {
  return [...cards.keys()].filter((other) => cards[other] !== cards[depth]);
}
