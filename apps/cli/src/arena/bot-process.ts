import { once } from 'node:events';
import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Readable, Writable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { execa } from 'execa';
import { split } from 'shlex';
import { botEnvironment } from './bot-environment.js';
import { HAS_GROUPS, ProcessGroup } from './process-group.js';
import type { ExitReport, Failure } from './turn.js';

/** A command's program and arguments, quoted as in a shell. A file's bare path needs no quotes. */
function commandWords(command: string): [string, ...string[]] {
  if (/[\s'"\\]/.test(command) && isFile(command)) return [resolve(command)];
  const [program, ...rest] = wordsIn(command);
  if (!program) throw new Error('it names no program. Write exec:python3 bot.py, for example');
  return [program, ...rest];
}

function wordsIn(command: string): string[] {
  try {
    return split(command);
  } catch {
    throw new Error('a quote in it is not closed, or it ends in a backslash');
  }
}

function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

const MIB = 2 ** 20;
/** What may wait to be read, in either direction. */
const MOST_UNREAD = 8 * MIB;
const MOST_STDERR = MIB;
const KEPT_STDERR = 64 * 1024;
/** How long a bot has to exit after a match, and then how long its children have. */
const EXIT_MS = 2000;
/** An exit may be heard of before the last output, and a child may hold the pipes open for ever. */
const LAST_OUTPUT_MS = 200;
/** A bot that stays does not say when it is done with a match, so its last notes get this long. */
const LAST_NOTES_MS = 50;

type Pipes = Readonly<{ stdin: Writable; stdout: Readable; stderr: Readable }>;

/** One run of a bot's program, as lines in and lines out. */
export class BotProcess {
  private unread = '';
  private stderr = '';
  private stderrBytes = 0;
  private failure: Failure | undefined;
  private exit: string | undefined;
  private wake: (() => void) | undefined;
  private readonly ended: Promise<void>;

  /** Throws if there is no such program. */
  static async start(command: string): Promise<BotProcess> {
    const [program, ...args] = commandWords(command);
    const env = { env: botEnvironment(), extendEnv: false };
    const child = execa(program, args, {
      ...env,
      detached: HAS_GROUPS,
      buffer: false,
      reject: false,
    });
    if (child.pid === undefined) {
      const { code = 'no process' } = await child;
      const causes: Record<string, string> = {
        ENOENT: /[\\/]/.test(program)
          ? 'was not found'
          : `was not found on the PATH. A file in this folder is ./${program}`,
        EACCES: 'is not executable',
      };
      throw new Error(`${program} ${causes[code] ?? `did not start (${code})`}`);
    }
    const exit = once(child, 'exit').then(([code, signal]: unknown[]) =>
      typeof signal === 'string' ? `was ended by ${signal}` : `exited with code ${String(code)}`,
    );
    return new BotProcess(child, new ProcessGroup(child.pid), exit, once(child, 'close'));
  }

  private constructor(
    private readonly pipes: Pipes,
    private readonly group: ProcessGroup,
    exit: Promise<string>,
    closed: Promise<unknown>,
  ) {
    // A bot that has gone is known by its exit.
    pipes.stdin.on('error', () => undefined);
    pipes.stdout.setEncoding('utf8').on('data', (text: string) => this.hear(text));
    pipes.stderr.setEncoding('utf8').on('data', (text: string) => this.note(text));
    this.ended = exit.then(async (how) => {
      this.exit = how;
      await within(LAST_OUTPUT_MS, closed);
      const words = this.stderr.trim().split('\n').at(-1)?.slice(0, 200);
      this.fail('crashed', words ? `${how}, after writing: ${words}` : how);
    });
  }

  /** What it has printed that is not yet read, such as half a line. */
  get pending(): string {
    return this.unread.trim();
  }

  get isAlive(): boolean {
    return this.exit === undefined && this.failure === undefined;
  }

  get notes(): string {
    return this.stderr;
  }

  dropPending(): void {
    this.unread = '';
  }

  write(message: object): void {
    const { stdin } = this.pipes;
    if (stdin.writable) stdin.write(`${JSON.stringify(message)}\n`);
    if (stdin.writableLength > MOST_UNREAD) this.flood('asked on without reading the answers');
  }

  /** The next line that is not blank, or why none will come. Null once `deadline` has passed. */
  async read(deadline: number): Promise<string | Failure | null> {
    for (;;) {
      if (this.failure?.kind === 'flooded') return this.failure;
      if (performance.now() >= deadline) return null;
      this.unread = this.unread.trimStart();
      const end = this.unread.indexOf('\n');
      if (end >= 0) {
        const line = this.unread.slice(0, end);
        this.unread = this.unread.slice(end + 1);
        return line.trimEnd();
      }
      if (this.failure) return this.failure;
      await this.change(deadline);
    }
  }

  /** Whether there is something to read in time: the start of a line, or why none will come. */
  async speaksBy(deadline: number): Promise<boolean> {
    while (performance.now() < deadline) {
      if (this.pending || this.failure) return true;
      await this.change(deadline);
    }
    return false;
  }

  /** The notes of the match that has ended, or null if it has gone. Its limits start afresh. */
  async carryOver(): Promise<ExitReport | null> {
    await sleep(LAST_NOTES_MS);
    if (!this.isAlive) return null;
    const { stderr } = this;
    this.stderr = this.unread = '';
    this.stderrBytes = 0;
    return { stderr };
  }

  /** Closes its input, gives it a moment to exit unless it hangs, and ends whatever is left of it. */
  async part(hangs: boolean): Promise<ExitReport> {
    this.pipes.stdin.end();
    const exited = !hangs && (await within(EXIT_MS, this.ended));
    const left = exited ? await this.group.survivors(EXIT_MS) : [];
    this.kill();
    const { stderr, failure } = this;
    if (failure?.kind === 'flooded') return { stderr, failure };
    if (left.length === 0) return { stderr };
    const reason = `exited and left ${[...new Set(left)].join(', ').slice(0, 100)} running`;
    return { stderr, failure: { kind: 'littered', reason, stack: null } };
  }

  kill(): void {
    this.group.kill();
    for (const pipe of [this.pipes.stdin, this.pipes.stdout, this.pipes.stderr]) pipe.destroy();
  }

  /** Waits until it prints or fails, or else until `deadline`. */
  private async change(deadline: number): Promise<void> {
    const ms = Math.max(0, deadline - performance.now());
    let clock: NodeJS.Timeout | undefined;
    await new Promise<void>((resolve) => (clock = setTimeout((this.wake = resolve), ms)));
    clearTimeout(clock);
  }

  private hear(text: string): void {
    this.unread += text;
    if (this.unread.length > MOST_UNREAD)
      this.flood(`flooded stdout with more than ${MOST_UNREAD / MIB} MiB`);
    this.wake?.();
  }

  private note(text: string): void {
    this.stderr = (this.stderr + text).slice(-KEPT_STDERR);
    this.stderrBytes += Buffer.byteLength(text);
    if (this.stderrBytes > MOST_STDERR)
      this.flood(`flooded stderr with more than ${MOST_STDERR / MIB} MiB`);
  }

  private flood(reason: string): void {
    this.failure = undefined;
    this.fail('flooded', reason);
    this.kill();
  }

  private fail(kind: Failure['kind'], reason: string): void {
    this.failure ??= { kind, reason, stack: null };
    this.wake?.();
  }
}

/** Whether something happens in time. */
async function within(ms: number, event: Promise<unknown>): Promise<boolean> {
  const clock = new AbortController();
  const late = sleep(ms, false, { signal: clock.signal });
  return Promise.race([event.then(() => true), late]).finally(() => clock.abort());
}
