import { createInterface, moveCursor, type Interface } from 'node:readline';
import { isatty } from 'node:tty';

/** Whether a person is at a terminal, with neither input nor output piped. */
export const isInteractive = (): boolean => isatty(process.stdin.fd) && isatty(process.stdout.fd);

const TICK_MS = 250;

/** Lines from a person at a terminal or from a pipe, and the place where the answers appear. */
export class Keyboard {
  readonly interactive: boolean = isInteractive();
  private readonly interruption = new AbortController();
  /** Aborted by Ctrl-C. */
  readonly interrupted: AbortSignal = this.interruption.signal;
  private readline: Interface | undefined;
  private lines: AsyncIterator<string, undefined> | undefined;
  private next: Promise<IteratorResult<string, undefined>> | undefined;
  private asking = false;
  private isPromptShown = false;
  /** How far below its first row the cursor was in a prompt that has been wiped. */
  private rowsWiped = 0;
  private readonly interrupt = (): void => this.interruption.abort();

  /** A terminal that does not tell its height is taken to have the usual one. */
  get rows(): number {
    return this.interactive ? process.stdout.rows || 24 : Infinity;
  }

  open(): this {
    if (this.lines) return this;
    const output = this.interactive ? process.stdout : undefined;
    this.readline = createInterface({
      input: process.stdin,
      output,
      crlfDelay: Infinity,
      prompt: '',
    });
    this.lines = this.readline[Symbol.asyncIterator]();
    this.readline.on('line', () => {
      this.isPromptShown = false;
      this.rowsWiped = 0;
    });
    this.readline.on('SIGINT', this.interrupt);
    this.readline.on('close', () => (this.readline = undefined));
    process.on('SIGINT', this.interrupt);
    return this;
  }

  /**
   * The next line; null at the end of input; or undefined if `unless` settles first. A prompt that
   * is a function is kept up to date, so that it can hold a running clock.
   */
  async ask(
    prompt: string | (() => string),
    unless: Promise<unknown>,
  ): Promise<string | null | undefined> {
    const text = typeof prompt === 'string' ? () => prompt : prompt;
    const show = (): void => {
      this.readline?.setPrompt(text());
      this.showPrompt();
    };
    this.asking = true;
    show();
    const ticking = setInterval(() => text() === this.readline?.getPrompt() || show(), TICK_MS);
    try {
      // A line that comes too late for this question is kept for the next.
      const line = await this.peek(unless);
      if (line === undefined) return line;
      this.next = undefined;
      if (!this.interactive) process.stdout.write(`${text()}\n`);
      return line;
    } finally {
      clearInterval(ticking);
      this.asking = false;
    }
  }

  /** Like `ask`, but it shows no prompt and leaves the line unread. */
  async peek(unless: Promise<unknown>): Promise<string | null | undefined> {
    this.next ??= this.lines?.next();
    const read = await Promise.race([unless.then(() => undefined), this.next]);
    return read && (read.done ? null : read.value);
  }

  /** Writes above the prompt, leaving what has been typed so far in place. */
  print(text: string): void {
    if (this.isPromptShown) {
      this.rowsWiped = this.readline?.getCursorPos().rows ?? 0;
      this.isPromptShown = false;
      moveCursor(process.stdout, 0, -this.rowsWiped);
    }
    if (this.interactive) process.stdout.write('\r\u001B[J');
    process.stdout.write(`${text}\n`);
    if (this.asking) this.showPrompt();
  }

  private showPrompt(): void {
    if (!this.interactive) return;
    // Readline goes up by as many rows as its last prompt had wrapped, and would write over the news.
    process.stdout.write('\n'.repeat(this.rowsWiped));
    this.rowsWiped = 0;
    this.readline?.prompt(true);
    this.isPromptShown = true;
  }

  close(): void {
    this.readline?.close();
    process.off('SIGINT', this.interrupt);
    if (this.lines) process.stdin.destroy();
  }
}
