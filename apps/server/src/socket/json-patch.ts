// RFC 6902. The libraries for it either compare lists place by place, so that a card which leaves a
// hand rewrites every card after it, or search for the shortest edit, which costs more than it saves.

export type Operation =
  | { readonly op: 'add' | 'replace'; readonly path: string; readonly value: unknown }
  | { readonly op: 'remove'; readonly path: string };

/** A longer patch is seldom smaller than the whole. */
const MOST_OPERATIONS = 64;
/** Libraries refuse these paths, since following them carelessly would change every object. */
const UNSAFE_PATH = /\/(__proto__|prototype)(\/|$)/;

type Key = string | number;
type List = readonly unknown[];
type Fields = Readonly<Record<string, unknown>>;

/**
 * What turns one JSON object into another, with its fields in the same order, or null if the other
 * is better sent whole. It depends on the values alone. That two of them are one object only saves
 * comparing them: a patch that followed it could show which of two hidden cards had moved.
 */
export function patchBetween(before: object, after: object): Operation[] | null {
  const patch: Operation[] = [];
  if (isRecord(before) && isRecord(after)) compareRecords(before, after, '', patch);
  const isWorthIt =
    patch.length <= MOST_OPERATIONS && !patch.some(({ path }) => UNSAFE_PATH.test(path));
  return isWorthIt ? patch : null;
}

/** Compares what stands under `key`, in the list or the record at `holder`. */
function compare(
  before: unknown,
  after: unknown,
  holder: string,
  key: Key,
  patch: Operation[],
): void {
  if (isSame(before, after) || patch.length > MOST_OPERATIONS) return;
  const path = pathTo(holder, key);
  if (after === undefined) patch.push({ op: 'remove', path });
  else if (before === undefined) patch.push({ op: 'add', path, value: after });
  else if (hasItems(before) && hasItems(after)) compareLists(before, after, path, patch);
  else if (isRecord(before) && isRecord(after)) compareRecords(before, after, path, patch);
  else patch.push({ op: 'replace', path, value: after });
}

/** A field that has changed its place is removed, and added again at the end. */
function compareRecords(before: Fields, after: Fields, path: string, patch: Operation[]): void {
  const keys = Object.keys(after);
  let kept = 0;
  for (const key in before) {
    const stays = key === keys[kept];
    if (stays) kept++;
    compare(before[key], stays ? after[key] : undefined, path, key, patch);
  }
  for (const key of keys.slice(kept)) compare(undefined, after[key], path, key, patch);
}

/** Items come or go in one stretch, which ends where the two lists begin to end alike. */
function compareLists(before: List, after: List, path: string, patch: Operation[]): void {
  let had = before.length;
  let has = after.length;
  while (had !== has && had > 0 && has > 0 && isSame(before[had - 1], after[has - 1])) {
    had--;
    has--;
  }
  for (let place = 0; place < has; place++)
    compare(place < had ? before[place] : undefined, after[place], path, place, patch);
  for (let place = has; place < had; place++) compare(before[place], undefined, path, has, patch);
}

/** Whether two values are written alike, without writing them. */
function isSame(one: unknown, other: unknown): boolean {
  if (one === other) return true;
  if (Array.isArray(one) && Array.isArray(other))
    return one.length === other.length && one.every((item, place) => isSame(item, other[place]));
  if (!isRecord(one) || !isRecord(other)) return false;
  const keys = Object.keys(other);
  let place = 0;
  for (const key in one) if (key !== keys[place++] || !isSame(one[key], other[key])) return false;
  return place === keys.length;
}

const hasItems = (value: unknown): value is List => Array.isArray(value) && value.length > 0;

const isRecord = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

function pathTo(holder: string, key: Key): string {
  const isPlain = typeof key === 'number' || !/[~/]/.test(key);
  return `${holder}/${isPlain ? key : key.replaceAll('~', '~0').replaceAll('/', '~1')}`;
}
