/** Ends a connection that has gone silent, as one does when a cable is cut, or that is unwanted. */
export class Watchdog {
  private readonly controller = new AbortController();
  private timer: ReturnType<typeof setTimeout> | undefined;
  readonly signal: AbortSignal = this.controller.signal;

  readonly abort = (): void => {
    this.stop();
    this.controller.abort();
  };

  constructor(
    private readonly callers: AbortSignal | undefined,
    private readonly longestSilenceMs: number,
  ) {
    callers?.addEventListener('abort', this.abort);
    this.heard();
    if (callers?.aborted) this.abort();
  }

  heard(): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(this.abort, this.longestSilenceMs);
  }

  stop(): void {
    clearTimeout(this.timer);
    this.callers?.removeEventListener('abort', this.abort);
  }
}
