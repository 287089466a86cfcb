import type { z } from 'zod';
import type { Fault } from '#refusal';

/** RFC 6901. */
export function jsonPointer(path: readonly PropertyKey[]): string {
  return path.map((key) => `/${String(key).replaceAll('~', '~0').replaceAll('/', '~1')}`).join('');
}

/** The way back from `jsonPointer`. */
export function pathOf(pointer: string): string[] {
  return pointer
    .split('/')
    .slice(1)
    .map((key) => key.replaceAll('~1', '/').replaceAll('~0', '~'));
}

/** Checks untrusted JSON, giving its value with defaults filled in, or every fault in it. */
export function check<T>(schema: z.ZodType<T>, json: unknown): { value: T } | { faults: Fault[] } {
  const parsed = schema.safeParse(json, { error: wording });
  return parsed.success
    ? { value: parsed.data }
    : { faults: parsed.error.issues.flatMap((issue) => faultsIn(issue, [])) };
}

/** Makes each null field count as left out. Its key stays, so an unknown one is still refused. */
export function nullsLeftOut(json: unknown): unknown {
  if (Array.isArray(json)) return json.map(nullsLeftOut);
  if (typeof json !== 'object' || json === null) return json;
  return Object.fromEntries(
    Object.entries(json).map(([key, value]) => [key, nullsLeftOut(value) ?? undefined]),
  );
}

const KINDS: Readonly<Record<string, string>> = {
  int: 'a whole number',
  number: 'a number',
  string: 'text',
  boolean: 'true or false',
  array: 'a list',
  tuple: 'a list',
  object: 'an object',
};

function wording(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.input === undefined) return 'is required';
  switch (issue.code) {
    case 'invalid_type':
      return `must be ${KINDS[issue.expected] ?? issue.expected}`;
    case 'invalid_value':
      return `must be one of: ${issue.values.map(String).join(', ')}`;
    case 'too_small':
      return issue.origin === 'array'
        ? `must have at least ${issue.minimum} items`
        : `must be at least ${issue.minimum}`;
    case 'too_big':
      return issue.origin === 'array'
        ? `must have at most ${issue.maximum} items`
        : `must be at most ${issue.maximum}`;
    default:
      return undefined;
  }
}

function faultsIn(issue: z.core.$ZodIssue, prefix: readonly PropertyKey[]): Fault[] {
  const path = [...prefix, ...issue.path];
  if (issue.code === 'unrecognized_keys') {
    return issue.keys.map((key) => ({ path: [...path, key], detail: 'is not a known field' }));
  }
  if (issue.code === 'invalid_union') {
    // The alternative that failed inside the value, or on its size, is the one that the sender meant.
    const meant = issue.errors.find((issues) =>
      issues.some((inner) => inner.path.length > 0 || inner.code === 'too_big'),
    );
    if (meant) return meant.flatMap((inner) => faultsIn(inner, path));
  }
  return [{ path, detail: issue.message }];
}
