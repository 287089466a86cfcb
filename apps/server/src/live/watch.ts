import type { Match, Step } from '#match';
import type { Caller } from '../callers/caller.js';

/**
 * One waiting request or stream, observing one match. It is only ever told that there is something
 * to read, so being told twice, late or out of order does no harm.
 */
export class Watch {
  matchId: string | null = null;
  /** The player or tournament whose news it waits for, in place of a match. Versions count that news. */
  topic: string | null = null;
  /** True once the reader has hung up, or the server is stopping. */
  ended = false;
  /** The last step that this server committed, which may spare the reader a read. */
  step: Step | undefined;
  /** The match is known to have got this far. */
  latestVersion = 0;
  private wake: (() => void) | null = null;

  constructor(
    readonly caller: Caller,
    private readonly subject: { attach(watch: Watch): void },
  ) {}

  /** Call this first and read second, so that nothing can fall between the two. */
  follow(matchId: string): void {
    this.matchId = matchId;
    if (!this.ended) this.subject.attach(this);
  }

  followTopic(id: string): void {
    this.topic = id;
    if (!this.ended) this.subject.attach(this);
  }

  /** True as soon as the match is known to be past a version; false if time runs out first. */
  async changeAfter(version: number, timeoutMs?: number): Promise<boolean> {
    this.latestVersion = Math.max(this.latestVersion, version);
    if (this.latestVersion === version && !this.ended) {
      await new Promise<void>((resolve) => {
        const timer = timeoutMs === undefined ? undefined : setTimeout(resolve, timeoutMs);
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
    // Whatever ended the watch may also have taken the reader's access away.
    const match = this.ended ? undefined : this.step?.match;
    return match?.version === this.latestVersion && match.version > version ? match : undefined;
  }

  notify(version: number, step?: Step): void {
    if (step) this.step = step;
    this.latestVersion = Math.max(this.latestVersion, version);
    this.wake?.();
  }

  /** For a watch that follows nothing, and stands for its caller's right to be served. */
  async untilEnded(): Promise<void> {
    await this.changeAfter(Infinity);
  }

  end(): void {
    this.ended = true;
    this.wake?.();
  }
}
