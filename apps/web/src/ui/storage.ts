/** A browser's storage. What it refuses, being full or blocked, is held until the page is left. */
class SafeStorage {
  private readonly unsaved = new Map<string, string>();

  /** A function, since even naming a blocked storage throws. */
  constructor(private readonly storage: () => Storage) {}

  get(key: string): string | null {
    return this.unsaved.get(key) ?? this.attempt((storage) => storage.getItem(key), null);
  }

  /** False if it will not outlast the page. */
  set(key: string, value: string): boolean {
    this.unsaved.set(key, value);
    return this.attempt((storage) => {
      storage.setItem(key, value);
      return this.unsaved.delete(key);
    }, false);
  }

  remove(key: string): void {
    this.unsaved.delete(key);
    this.attempt((storage) => storage.removeItem(key), undefined);
  }

  removeUnder(prefix: string): void {
    for (const key of this.keysUnder(prefix)) this.remove(key);
  }

  keysUnder(prefix: string): string[] {
    const keys = new Set([...this.attempt(Object.keys, []), ...this.unsaved.keys()]);
    return [...keys].filter((key) => key.startsWith(prefix));
  }

  private attempt<T>(use: (storage: Storage) => T, otherwise: T): T {
    try {
      return use(this.storage());
    } catch {
      return otherwise;
    }
  }
}

export const browserStorage = new SafeStorage(() => localStorage);
export const tabStorage = new SafeStorage(() => sessionStorage);

/** A small map in local storage, and so the same in every tab. The oldest entries give way. */
export class SharedMap {
  constructor(
    private readonly name: string,
    private readonly mostEntries: number,
  ) {}

  read(): Map<string, string> {
    try {
      return new Map(JSON.parse(browserStorage.get(this.name) ?? '[]') as [string, string][]);
    } catch {
      return new Map();
    }
  }

  set(keys: readonly string[], value = ''): void {
    const entries = this.read();
    if (keys.every((key) => entries.get(key) === value)) return;
    for (const key of keys) entries.set(key, value);
    browserStorage.set(this.name, JSON.stringify([...entries].slice(-this.mostEntries)));
  }
}
