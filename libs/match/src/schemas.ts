import { z } from 'zod';

/** Text of 1 to `most` Unicode code points, not all of them white space. */
export function textSchema(most: number): z.ZodString {
  return z
    .string()
    .refine((text) => text.trim() !== '', 'must not be blank')
    .refine((text) => Array.from(text).length <= most, `must be at most ${most} characters`)
    .meta({ minLength: 1, maxLength: most });
}

/** One type of event: its name, when it happens, and the fields of its data. */
export function factSchema<Type extends string, Data extends z.ZodRawShape>(
  type: Type,
  description: string,
  data: Data,
): z.ZodObject<{ type: z.ZodLiteral<Type>; data: z.ZodObject<Data> }> {
  return z.object({ type: z.literal(type), data: z.object(data) }).meta({ description });
}

/** An event as the rules record it: with the fields that its schema lets some viewers go without. */
export type Unredacted<E> = E extends { type: infer Type; data: infer Data }
  ? { readonly type: Type; readonly data: Readonly<Required<Data>> }
  : never;

/** A move's optional `round`. */
export const moveRoundSchema = z
  .int()
  .optional()
  .describe('If given, the move is refused in any other round.');

/** One thing that is wrong with some JSON: where, and what. */
export interface Fault {
  readonly path: readonly PropertyKey[];
  readonly detail: string;
}

/** Checks untrusted JSON, giving its value with defaults filled in, or every fault in it. */
export function check<T>(schema: z.ZodType<T>, json: unknown): { value: T } | { faults: Fault[] } {
  const parsed = schema.safeParse(json, { error: wording });
  return parsed.success
    ? { value: parsed.data }
    : { faults: parsed.error.issues.flatMap((issue) => faultsIn(issue, [])) };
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
    // The alternative that failed somewhere inside the value is the one that the sender meant.
    const meant = issue.errors.find((issues) => issues.some((inner) => inner.path.length > 0));
    if (meant) return meant.flatMap((inner) => faultsIn(inner, path));
  }
  return [{ path, detail: issue.message }];
}
