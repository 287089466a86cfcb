import { BrokenRule } from './broken-rule.js';

const INSTEAD: Readonly<Record<string, string>> = {
  Map: 'Use an object.',
  Set: 'Use an array.',
  Date: 'A game has no clock: count moves instead.',
  Promise: 'Every function of a game answers at once, with no async or await.',
};

/** Of any realm, since a test runner may have several. */
function isPlain(value: object): boolean {
  const prototype: unknown = Object.getPrototypeOf(value);
  return Array.isArray(value) || prototype === null || Object.getPrototypeOf(prototype) === null;
}

/** What a value is and what to use in its place, or null if JSON has its like. */
function strangeness(value: unknown): string | null {
  switch (typeof value) {
    case 'string':
    case 'boolean':
      return null;
    case 'number':
      return Number.isFinite(value) ? null : `${value}. Use a finite number, or null.`;
    case 'undefined':
      return 'undefined. Use null, or leave the field out.';
    case 'bigint':
      return 'a BigInt. Use a number or a string.';
    case 'function':
    case 'symbol':
      return `a ${typeof value}. Keep a string that names it.`;
    case 'object': {
      if (value === null || isPlain(value)) return null;
      const kind = value.constructor.name;
      return kind in INSTEAD
        ? `a ${kind}. ${INSTEAD[kind]}`
        : `an instance of ${kind || 'a class'}. Use a plain object or array.`;
    }
  }
}

/** The first thing in a value that JSON would lose or change, such as `.hands[0] is a Set. …`. */
export function flawIn(value: unknown, holders = new Set<object>()): string | null {
  const strange = strangeness(value);
  if (strange !== null) return ` is ${strange}`;
  if (typeof value !== 'object' || value === null) return null;
  if (holders.has(value)) return ' is a cycle: it holds itself. Keep an id or an index instead.';

  holders.add(value);
  for (const key of Array.isArray(value) ? value.keys() : Object.keys(value)) {
    const flaw =
      key in value
        ? flawIn(Reflect.get(value, key), holders)
        : ' is a hole in the array. Fill it, as Array(9).fill(null) does.';
    if (flaw !== null) return `${typeof key === 'number' ? `[${key}]` : `.${key}`}${flaw}`;
  }
  holders.delete(value);
  return null;
}

/** A frozen copy of a value as JSON gives it back. `what` names the value in a broken rule. */
export function roundTrip(value: unknown, what: string, mostBytes: number): unknown {
  const text = jsonOf(value, what);
  holdTo(mostBytes, text, what);
  return frozen(JSON.parse(text));
}

function jsonOf(value: unknown, what: string): string {
  try {
    const text = JSON.stringify(value, keepsItems) as string | undefined;
    if (text !== undefined) return text;
  } catch (error) {
    if (flawIn(value) === null) throw error;
  }
  throw new BrokenRule(`The ${what} is not plain JSON: ${what}${flawIn(value)}`);
}

/** JSON would write these as `{}`, and so lose all that is in them without a word. */
function keepsItems(_key: string, value: unknown): unknown {
  if (value instanceof Map || value instanceof Set) throw new TypeError('JSON has no such value.');
  return value;
}

export const bytesIn = (text: string): number => new TextEncoder().encode(text).length;

export function holdTo(mostBytes: number, text: string, what: string): void {
  // A UTF-16 unit is three bytes at most, so short text need not be encoded.
  if (text.length * 3 <= mostBytes) return;
  const bytes = bytesIn(text);
  if (bytes <= mostBytes) return;
  throw new BrokenRule(
    `The ${what} takes ${bytes} bytes, and the limit is ${mostBytes}. Leave out what can be worked out again, or looked up by an id.`,
  );
}

/** Freezes a value and all that is in it. What is frozen already is taken to be so throughout. */
export function frozen<T>(value: T): T {
  if (typeof value !== 'object' || value === null || Object.isFrozen(value)) return value;
  if (isPlain(value)) Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}
