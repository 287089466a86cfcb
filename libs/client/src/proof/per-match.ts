/** Ten times as many as a player may have unfinished. */
const MOST_MATCHES = 1000;

/**
 * Holds something for each of the matches that were last used, so that a client can run for ever.
 * `lru-cache` would do, but would add a third to what a page loads for the client.
 */
export class PerMatch<T extends object | string | number> {
  /** A `Map` keeps its keys in the order in which they were added. */
  private readonly values = new Map<string, T>();

  has(id: string): boolean {
    return this.values.has(id);
  }

  get(id: string): T | undefined {
    const value = this.values.get(id);
    if (value !== undefined) this.set(id, value);
    return value;
  }

  set(id: string, value: T): this {
    this.values.delete(id);
    this.values.set(id, value);
    const [oldest = id] = this.values.keys();
    if (this.values.size > MOST_MATCHES) this.values.delete(oldest);
    return this;
  }

  delete(id: string): void {
    this.values.delete(id);
  }
}
