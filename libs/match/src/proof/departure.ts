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
