/** Longer than the longest `?wait=`, and than two of a stream's keep-alive comments. */
const LONGEST_SILENCE_MS = 40_000;

/** Ends a connection that has gone silent, as one does when a cable is cut, or that is unwanted. */
export class Watchdog {
  private readonly controller = new AbortController();
  private timer: ReturnType<typeof setTimeout> | undefined;
  readonly signal: AbortSignal = this.controller.signal;
  private readonly abort = (): void => this.controller.abort();

  constructor(private readonly callers: AbortSignal | undefined) {
    if (callers?.aborted) this.abort();
    callers?.addEventListener('abort', this.abort);
    this.heard();
  }

  heard(): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(this.abort, LONGEST_SILENCE_MS);
  }

  stop(): void {
    clearTimeout(this.timer);
    this.callers?.removeEventListener('abort', this.abort);
  }
}
