// Finding one's way in JSON of which nothing is known.

export type JsonRecord = Readonly<Record<string, unknown>>;

export const isList = (value: unknown): value is readonly unknown[] => Array.isArray(value);

export const isRecord = (value: unknown): value is JsonRecord =>
  typeof value === 'object' && value !== null && !isList(value);

/** The steps of a JSON Pointer. */
export const pathIn = (pointer: string): string[] =>
  pointer
    .split('/')
    .slice(1)
    .map((step) => step.replaceAll('~1', '/').replaceAll('~0', '~'));

/** What is at the end of a path into some JSON. */
export function partAt(json: unknown, [step, ...rest]: readonly string[]): unknown {
  if (step === undefined) return json;
  if (isList(json)) return partAt(json[Number(step)], rest);
  return isRecord(json) && Object.hasOwn(json, step) ? partAt(json[step], rest) : undefined;
}
