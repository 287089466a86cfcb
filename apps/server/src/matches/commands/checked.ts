import type { z } from 'zod';
import { check, invalid, nullsLeftOut, type Refusal } from '#match';

/** Holds the part of a body at `path` against a game's own DTO, whose fields may have any name. */
export function checked<T>(
  schema: z.ZodType<T>,
  json: unknown,
  path: readonly string[] = [],
): { value: T } | Refusal {
  const result = check(schema, nullsLeftOut(json));
  if ('value' in result) return result;
  return invalid(result.faults.map((fault) => ({ ...fault, path: [...path, ...fault.path] })));
}
