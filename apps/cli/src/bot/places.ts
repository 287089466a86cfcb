/** The key of the place for the match that a seek may bring. */
export const SEEK = 'seek';

/** Counts the matches that a bot is in against `--at-once`, each under a key. */
export class Places {
  private readonly held = new Set<string>();
  /** In the order of their coming. */
  private readonly waiting = new Map<string, () => void>();
  private crowded = new AbortController();

  constructor(private readonly most: number) {}

  /** True if one more match would have to wait. A seek does not count, since it gives way. */
  get isFull(): boolean {
    return [...this.held, ...this.waiting.keys()].filter((key) => key !== SEEK).length >= this.most;
  }

  /** For a match that has started. Its clock runs, so it cannot wait for a place. */
  hold(key: string): void {
    this.held.add(key);
    this.settle();
  }

  /** Holds a place as soon as one is free. A signal ends the wait without one. */
  waitFor(key: string, signal?: AbortSignal): Promise<void> {
    return new Promise((resolve) => {
      const done = (): void => {
        signal?.removeEventListener('abort', done);
        this.waiting.delete(key);
        resolve();
      };
      signal?.addEventListener('abort', done);
      this.waiting.set(key, done);
      this.settle();
    });
  }

  release(key: string): void {
    this.held.delete(key);
    this.settle();
  }

  /** A signal that is aborted as soon as more want a place than there are places. */
  crowding(): AbortSignal {
    this.crowded = new AbortController();
    this.settle();
    return this.crowded.signal;
  }

  private settle(): void {
    for (const [key, admit] of this.waiting) {
      if (this.held.size >= this.most) break;
      this.held.add(key);
      admit();
    }
    if (this.held.size + this.waiting.size > this.most) this.crowded.abort();
  }
}
