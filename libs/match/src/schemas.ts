import { z } from 'zod';

/** True of text with at most so many Unicode code points. Longer text is not read to its end. */
export function fitsIn(text: string, most: number): boolean {
  return text.length <= 2 * most && Array.from(text).length <= most;
}

/** Text of 1 to `most` Unicode code points, not all of them white space. */
export function textSchema(most: number): z.ZodString {
  return z
    .string()
    .refine((text) => text.trim() !== '', 'must not be blank')
    .refine((text) => fitsIn(text, most), `must be at most ${most} characters`)
    .meta({ minLength: 1, maxLength: most });
}

/** A list whose length is checked before its items, which zod's own `max` does the other way round. */
export function listSchema<T>(item: z.ZodType<T>, most: number): z.ZodType<T[]> {
  const list = z.preprocess((input, { issues }) => {
    if (Array.isArray(input) && input.length > most)
      issues.push({ code: 'too_big', origin: 'array', maximum: most, input });
    return input;
  }, z.array(item));
  // zod takes whatever is preprocessed to be optional, which would let a pair of lists be short.
  return list.nonoptional();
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
