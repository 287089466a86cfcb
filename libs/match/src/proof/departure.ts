import type { z } from 'zod';
import { check } from '../check.js';

/** How a log departs from the rules. It is `log` for any way that has no name of its own. */
export type DepartureKind = 'log' | 'other-seed' | 'wrong-deal' | 'cut-short';

/** The log departs from the rules at the event that is being read. */
export class Departure extends Error {
  constructor(
    reason: string,
    readonly kind: DepartureKind = 'log',
  ) {
    super(reason);
  }
}

/** Some of an event, which stands at `place` in it, as its schema reads it. */
export function valid<T>(schema: z.ZodType<T>, json: unknown, place: readonly string[] = []): T {
  const checked = check(schema, json);
  if ('value' in checked) return checked.value;
  const { path, detail } = checked.faults[0] ?? { path: [], detail: 'is not valid' };
  throw new Departure(`${[...place, ...path].join('.').slice(0, 80) || 'The event'} ${detail}.`);
}

const isContainer = (value: unknown): value is object =>
  typeof value === 'object' && value !== null;

/**
 * Says where found JSON first departs from what was expected, or gives null. It descends only as
 * far as the expected value does, so no file can make it recurse without end.
 */
export function difference(
  expected: unknown,
  found: unknown,
  path: readonly string[] = [],
): string | null {
  if (
    !isContainer(expected) ||
    !isContainer(found) ||
    Array.isArray(expected) !== Array.isArray(found)
  ) {
    return expected === found
      ? null
      : `${path.join('.')} should be ${sketch(expected)}, but is ${sketch(found)}`;
  }
  const at = (value: object, key: string): unknown =>
    Object.hasOwn(value, key) ? Reflect.get(value, key) : undefined;
  for (const key of new Set([...Object.keys(expected), ...Object.keys(found)])) {
    const inner = difference(at(expected, key), at(found, key), [...path, key.slice(0, 40)]);
    if (inner !== null) return inner;
  }
  return null;
}

function sketch(value: unknown): string {
  if (value === undefined) return 'absent';
  if (isContainer(value)) return Array.isArray(value) ? 'a list' : 'an object';
  const text = JSON.stringify(value);
  return text.length > 70 ? `${text.slice(0, 70)}…` : text;
}

/** Keys and values together. Two `gwent` decks of 25 different cards have under 1,000. */
const MOST_VALUES = 2500;
/** For the decks that are brought. One of 60 different cards, each with every field, has under 5,000. */
const MOST_DECK_VALUES = 12_000;

/** Bounds the work on a forged event, and keeps out what canonical JSON cannot express. */
export function fitsARequest(data: object): boolean {
  const bringsDecks = 'loadouts' in data || 'loadout' in data;
  const most = MOST_VALUES + (bringsDecks ? MOST_DECK_VALUES : 0);
  const values: unknown[] = [data];
  for (const value of values) {
    if (typeof value === 'string' && !value.isWellFormed()) return false;
    if (typeof value === 'number' && !Number.isFinite(value)) return false;
    if (typeof value !== 'object' || value === null) continue;
    const { length } = Array.isArray(value) ? value : Object.keys(value);
    if (values.length + length * 2 > most) return false;
    const entries: [string, unknown][] = Object.entries(value);
    values.push(...entries.flat());
  }
  return true;
}
