import type { Fault } from '#match';

/** What reading one part of a deck gives. Paths start at that part. */
export interface Finding<T> {
  /** Null if there are `faults`. */
  readonly value: T | null;
  /** What keeps the deck from being played. */
  readonly faults: readonly Fault[];
}

export const sound = <T>(value: T): Finding<T> => ({ value, faults: [] });

export const faulty = (faults: readonly Fault[]): Finding<never> => ({ value: null, faults });

export function under(prefix: Fault['path'], faults: readonly Fault[]): Fault[] {
  return faults.map(({ path, detail }) => ({ path: [...prefix, ...path], detail }));
}

export const isObject = (json: unknown): json is object =>
  typeof json === 'object' && json !== null && !Array.isArray(json);

/** A field of JSON that may be anything. */
export function fieldOf(json: unknown, name: string): unknown {
  return typeof json === 'object' && json !== null ? Reflect.get(json, name) : undefined;
}
