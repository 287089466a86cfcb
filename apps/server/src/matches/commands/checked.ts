import type { z } from 'zod';
import { check } from '#match';
import { Problem } from '../../http/problem.js';

/** Holds the part of a body at `path` against a game's own DTO. */
export function checked<T>(schema: z.ZodType<T>, json: unknown, path: readonly string[] = []): T {
  const result = check(schema, json);
  if ('value' in result) return result.value;
  throw Problem.invalid(
    result.faults.map((fault) => ({ ...fault, path: [...path, ...fault.path] })),
  );
}
