import { once } from 'node:events';
import type { CallToolResult } from '@modelcontextprotocol/server';
import type { AnyMatch, GameInfo } from '#client';
import type { Rulebook } from '#match';
import { type Connection, connected, type ServerFlags } from '../connection/connect.js';
import { withoutToken } from './quoting.js';
import { refusalText } from './refusals.js';

/** Hosts give up after a minute. A server of our own may need much of this to create its database. */
const LONGEST_CALL_SECONDS = 54;
/** What a call may take once it is connected, besides the wait that it was asked for. */
const WORK_SECONDS = 12;
/** Under that, so that an outage is reported as what it is. */
const RETRY_MS = 8000;

/** What a tool has to work with. */
export interface Call extends Pick<Connection, 'client' | 'auditor'> {
  readonly rulebook: Rulebook;
  /** Aborted when the host cancels the call, or its time is up. */
  readonly signal: AbortSignal;
  /** When the wait that was asked for ends. */
  readonly waitEnd: number;
  readonly gameOf: (id: string) => Promise<GameInfo | undefined>;
  /** The version of a match in the last answer that the host was given, if there was one. */
  readonly lastShown: (matchId: string) => number | undefined;
  /** By match: the version that a move had to assume, where there has been no answer yet. */
  readonly assumed: Map<string, number>;
}

export interface Answer {
  readonly lines: readonly string[];
  readonly match?: AnyMatch;
  readonly isError?: true;
}

/**
 * Runs one host's tool calls, each within a time limit. It connects at the first, so a server that is
 * slow to start or is down does not fail the host's handshake, and is looked for again at the next.
 */
export class Session {
  private connection: Promise<Connection> | undefined;
  private held: Promise<unknown> | undefined;
  private readonly closing = new AbortController();
  private readonly shown = new Map<string, number>();
  private readonly assumed = new Map<string, number>();

  constructor(
    private readonly flags: ServerFlags,
    private readonly rulebook: Rulebook,
  ) {}

  async run(
    tool: (call: Call) => Promise<Answer>,
    cancelled: AbortSignal,
    waitSeconds = 0,
  ): Promise<CallToolResult> {
    const waitEnd = Date.now() + waitSeconds * 1000;
    const timeUp = new AbortController();
    const limitTo = (seconds: number): NodeJS.Timeout =>
      setTimeout(() => timeUp.abort(), seconds * 1000);
    const timers = [limitTo(LONGEST_CALL_SECONDS)];
    const signal = AbortSignal.any([cancelled, timeUp.signal]);
    let token: string | undefined;
    let answer: Answer;
    try {
      const connection = await unlessAborted(this.connect(), signal);
      ({ token } = connection);
      timers.push(limitTo(waitSeconds + WORK_SECONDS));
      answer = await tool({
        client: connection.client,
        auditor: connection.auditor,
        rulebook: this.rulebook,
        signal,
        waitEnd,
        gameOf: (id) => unlessAborted(connection.gameOf(id), signal),
        lastShown: (id) => this.shown.get(id),
        assumed: this.assumed,
      });
    } catch (error) {
      answer = { lines: refusalText(error, timeUp.signal.aborted), isError: true };
    } finally {
      timers.forEach(clearTimeout);
    }
    const { lines, match, isError } = answer;
    // The host is sent no answer to a call that it has cancelled.
    if (match && !cancelled.aborted) this.noteShown(match.id, match.version);
    // A refusal may repeat what was sent, and a proxy's may repeat the headers too.
    const text = (isError && token !== undefined ? withoutToken(lines, token) : lines).join('\n');
    const content = [{ type: 'text' as const, text }];
    // Some hosts show the model only the structured content, if there is any.
    return isError
      ? { content, isError }
      : { content, structuredContent: match && { text, ...match } };
  }

  async close(): Promise<void> {
    this.closing.abort();
    await this.held;
  }

  private noteShown(matchId: string, version: number): void {
    this.shown.set(matchId, Math.max(version, this.shown.get(matchId) ?? 0));
  }

  private connect(): Promise<Connection> {
    const { signal } = this.closing;
    const needs = { register: true, retryForMs: RETRY_MS, rulebook: this.rulebook };
    return (this.connection ??= new Promise((resolve, reject: (error: Error) => void) => {
      this.held = connected(this.flags, needs, async (connection) => {
        resolve(connection);
        if (!signal.aborted) await once(signal, 'abort');
      }).catch((error: unknown) => {
        this.connection = undefined;
        reject(error instanceof Error ? error : new Error(String(error)));
      });
    }));
  }
}

/** For work that takes no signal. It goes on, but is no longer waited for. */
function unlessAborted<T>(work: Promise<T>, signal: AbortSignal): Promise<T> {
  return new Promise((resolve, reject) => {
    const giveUp = (): void => reject(new Error('The call was given up.'));
    if (signal.aborted) giveUp();
    signal.addEventListener('abort', giveUp, { once: true });
    work.then(resolve, reject);
  });
}
