import { browserStorage } from '../ui/storage.js';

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
