// Places inside plain JSON.

/** The keys that lead from a value to one inside it. */
export type Path = readonly (string | number)[];

/** A place at which two values differ, with what each has there. */
export interface Difference {
  readonly path: Path;
  readonly one: unknown;
  readonly other: unknown;
}

const isNested = (value: unknown): value is object => typeof value === 'object' && value !== null;

export const isRecord = (value: unknown): value is Readonly<Record<string, unknown>> =>
  isNested(value) && !Array.isArray(value);

const keysOf = (value: object): Path =>
  Array.isArray(value) ? [...value.keys()] : Object.keys(value);

/** As an author would write it: `view.hands[1]`. */
export function nameOf(root: string, path: Path): string {
  return root + path.map((key) => (typeof key === 'number' ? `[${key}]` : `.${key}`)).join('');
}

export function valueAt(value: unknown, path: Path): unknown {
  return path.reduce(
    (inner, key) => (isNested(inner) ? (inner as Record<string, unknown>)[key] : undefined),
    value,
  );
}

/** A copy with another value at a place, unless that has no holder or is past a list's end. */
export function withValueAt(value: unknown, [key, ...rest]: Path, replacement: unknown): unknown {
  if (key === undefined) return replacement;
  if (!isNested(value) || (Array.isArray(value) && Number(key) >= value.length)) return value;
  const inner = withValueAt(Reflect.get(value, key), rest, replacement);
  return Array.isArray(value) ? value.with(Number(key), inner) : { ...value, [key]: inner };
}

/** Every place in a value, the outermost first. It does not look into lists of over `mostItems`. */
export function placesIn(value: unknown, mostItems = Infinity): { path: Path; value: unknown }[] {
  const places: { path: Path; value: unknown }[] = [{ path: [], value }];
  for (const { path, value: outer } of places) {
    if (!isNested(outer) || (Array.isArray(outer) && outer.length > mostItems)) continue;
    for (const key of keysOf(outer))
      places.push({ path: [...path, key], value: Reflect.get(outer, key) });
  }
  return places;
}

/** The innermost places at which two values differ. */
export function* differences(one: unknown, other: unknown, path: Path = []): Generator<Difference> {
  if (isSame(one, other)) return;
  if (!isNested(one) || !isNested(other) || Array.isArray(one) !== Array.isArray(other)) {
    yield { path, one, other };
    return;
  }
  for (const key of new Set([...keysOf(one), ...keysOf(other)]))
    yield* differences(Reflect.get(one, key), Reflect.get(other, key), [...path, key]);
}

/** Whatever the order of their keys. */
export function isSame(one: unknown, other: unknown): boolean {
  if (one === other) return true;
  if (!isNested(one) || !isNested(other)) return false;
  if (Array.isArray(one)) {
    const isAsLong = Array.isArray(other) && other.length === one.length;
    return isAsLong && one.every((item, index) => isSame(item, other[index]));
  }
  const fields = Object.entries(one);
  if (Array.isArray(other) || fields.length !== Object.keys(other).length) return false;
  return fields.every(([key, value]) => isSame(value, Reflect.get(other, key)));
}
