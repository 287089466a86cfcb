// The three operations of RFC 6902 that a server sends. A library would add a tenth to the client.

export interface Operation {
  readonly op: 'add' | 'remove' | 'replace';
  readonly path: string;
  readonly value?: unknown;
}

type Holder = Record<string, unknown>;

/** Changes `target` in place. Throws if a path leads anywhere but into it. */
export function applyPatch(target: unknown, patch: readonly Operation[]): void {
  for (const { op, path, value } of patch) {
    const [, ...keys] = path.split('/').map(unescaped);
    const last = keys.pop() ?? '';
    const holder = keys.reduce(inside, target as Holder);
    if (Array.isArray(holder))
      holder.splice(Number(last), op === 'add' ? 0 : 1, ...(op === 'remove' ? [] : [value]));
    else if (op === 'remove') Reflect.deleteProperty(holder, last);
    else holder[last] = value;
  }
}

const unescaped = (key: string): string =>
  key.includes('~') ? key.replaceAll('~1', '/').replaceAll('~0', '~') : key;

function inside(holder: Holder, key: string): Holder {
  if (Object.hasOwn(holder, key)) return holder[key] as Holder;
  throw new RangeError('The patch does not fit.');
}
