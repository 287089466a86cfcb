// The three operations of RFC 6902 that a server sends. A library would add a tenth to the client.

export interface Operation {
  readonly op: 'add' | 'remove' | 'replace';
  readonly path: string;
  readonly value?: unknown;
}

/** Changes `target` in place. False if a path leads anywhere but into it. */
export function applyPatch(target: object, patch: readonly Operation[]): boolean {
  for (const { op, path, value } of patch) {
    const [, ...keys] = path.split('/').map(unescaped);
    const last = keys.pop() ?? '';
    const holder = keys.reduce(inside, target);
    if (!isObject(holder) || last === '__proto__') return false;
    if (Array.isArray(holder))
      holder.splice(Number(last), op === 'add' ? 0 : 1, ...(op === 'remove' ? [] : [value]));
    else if (op === 'remove') Reflect.deleteProperty(holder, last);
    else Reflect.set(holder, last, value);
  }
  return true;
}

const unescaped = (key: string): string =>
  key.includes('~') ? key.replaceAll('~1', '/').replaceAll('~0', '~') : key;

const inside = (holder: unknown, key: string): unknown =>
  isObject(holder) && Object.hasOwn(holder, key) ? Reflect.get(holder, key) : undefined;

const isObject = (value: unknown): value is object => typeof value === 'object' && value !== null;
