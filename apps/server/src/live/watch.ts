import type { Match, Step } from '#match';
import type { Caller } from '../callers/caller.js';

/**
 * One waiting request or stream, observing one match. It is only ever told that there is something
 * to read, so being told twice, late or out of order does no harm.
 */
export class Watch {
  matchId: string | null = null;
  /** True once the reader has hung up, or the server is stopping. */
  ended = false;
  /** The last step that this server committed, which may spare the reader a read. */
  step: Step | undefined;
  private latestVersion = 0;
  private wake: (() => void) | null = null;

  constructor(
    readonly caller: Caller,
    private readonly subject: { attach(watch: Watch): void; detach(watch: Watch): void },
  ) {}

  /** Call this first and read second, so that nothing can fall between the two. */
  follow(matchId: string): void {
    this.matchId = matchId;
    this.subject.attach(this);
  }

  /** True as soon as the match is known to be past a version; false if time runs out first. */
  async changeAfter(version: number, timeoutMs: number): Promise<boolean> {
    if (this.latestVersion <= version && !this.ended) {
      await new Promise<void>((resolve) => {
        const timer = setTimeout(resolve, timeoutMs);
        this.wake = () => {
          if (this.latestVersion <= version && !this.ended) return;
          clearTimeout(timer);
          resolve();
        };
      });
      this.wake = null;
    }
    return this.latestVersion > version;
  }

  /** The match as this server last committed it, if that is later and the latest heard of. */
  matchAfter(version: number): Match | undefined {
    const match = this.step?.match;
    return match?.version === this.latestVersion && match.version > version ? match : undefined;
  }

  notify(version: number, step?: Step): void {
    if (step) this.step = step;
    this.latestVersion = Math.max(this.latestVersion, version);
    this.wake?.();
  }

  end(): void {
    this.ended = true;
    this.wake?.();
  }

  close(): void {
    this.subject.detach(this);
  }
}
