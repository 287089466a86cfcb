import { setTimeout as sleep } from 'node:timers/promises';

/** Keeps a copy of something remote. However many ask, its fetches begin at least `gapMs` apart. */
export class PacedFetch<T> {
  private copy: { value: T; askedAt: number } | undefined;
  /** The fetch that has yet to begin, which all who ask meanwhile share. */
  private next: Promise<T> | undefined;
  private lastBeganAt = -Infinity;

  constructor(
    private readonly fetch: () => Promise<T>,
    private readonly gapMs: number,
  ) {}

  /** The copy, unless it is older than this. */
  kept(mostAgeMs: number): T | undefined {
    const { copy } = this;
    return copy && performance.now() - copy.askedAt < mostAgeMs ? copy.value : undefined;
  }

  /** From a fetch that begins after this call, and so shows every change that came before it. */
  fresh(): Promise<T> {
    return (this.next ??= this.fetchInTurn());
  }

  private async fetchInTurn(): Promise<T> {
    await sleep(Math.max(0, this.lastBeganAt + this.gapMs - performance.now()));
    this.next = undefined;
    const askedAt = (this.lastBeganAt = performance.now());
    const value = await this.fetch();
    if (askedAt > (this.copy?.askedAt ?? -Infinity)) this.copy = { value, askedAt };
    return value;
  }
}
