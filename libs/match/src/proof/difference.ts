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
