import type { Socket } from 'node:net';
import type { WebSocket } from 'ws';
import { documentOf } from '../http/problem.filter.js';
import type { Problem } from '../http/problem.js';
import { type Closing, type Ref, type ServerMessage, SILENT, SLOW_READER } from './messages.js';

/** Steps wait while this much is unsent. */
const FULL_BYTES = 256 * 1024;
/** Answers cannot wait, so a client that asks and never reads is cut off at this much. */
const MOST_UNSENT_BYTES = 4 * 1024 * 1024;
const DRAIN_PATIENCE_MS = 10_000;
const HEARTBEAT_MS = 20_000;
/** How long a client has to answer a close frame. */
const FAREWELL_MS = 2000;

/** The sending side of one socket. It holds a bounded amount, and gives up on a reader that is gone. */
export class SocketWriter {
  /** Why this side closed it, if it did. */
  closing: Closing | undefined;
  private corked = false;
  private heard = true;
  private draining: Promise<void> | undefined;

  constructor(
    private readonly socket: WebSocket,
    readonly connection: Socket,
  ) {
    const heartbeat = setInterval(() => this.beat(), HEARTBEAT_MS);
    const hear = (): boolean => (this.heard = true);
    socket.on('pong', hear).on('message', hear);
    socket.on('close', () => clearInterval(heartbeat));
  }

  get isOpen(): boolean {
    return this.socket.readyState === this.socket.OPEN;
  }

  get isFull(): boolean {
    return this.isOpen && this.socket.bufferedAmount >= FULL_BYTES;
  }

  /** All that is sent before the process next waits leaves in one write, such as a move's answer and its step. */
  send(message: ServerMessage): void {
    if (!this.isOpen) return;
    if (this.socket.bufferedAmount > MOST_UNSENT_BYTES) {
      this.close(SLOW_READER);
      return;
    }
    if (!this.corked) {
      this.corked = true;
      this.connection.cork();
      process.nextTick(() => {
        this.corked = false;
        this.connection.uncork();
      });
    }
    this.socket.send(JSON.stringify(message));
  }

  refuse(ref: Ref, problem: Problem, matchId?: string): void {
    const { retryAfterSeconds } = problem.extras;
    const document = documentOf(problem);
    this.send({ type: 'problem', ref: ref ?? null, problem: document, matchId, retryAfterSeconds });
  }

  /** For a full socket: waits until it is empty, or has been closed for staying full. */
  drained(): Promise<void> {
    return (this.draining ??= new Promise((resolve) => {
      const patience = setTimeout(() => this.close(SLOW_READER), DRAIN_PATIENCE_MS);
      const done = (): void => {
        clearTimeout(patience);
        this.connection.off('drain', done).off('close', done);
        this.draining = undefined;
        resolve();
      };
      this.connection.on('drain', done).on('close', done);
    }));
  }

  /** While it is paused, what the client sends waits in the network, and costs no memory here. */
  pause(): void {
    this.socket.pause();
  }

  resume(): void {
    if (this.socket.isPaused) this.socket.resume();
  }

  close(closing: Closing): void {
    if (this.socket.readyState === this.socket.CLOSED) return;
    if (this.isOpen) this.closing = closing;
    this.socket.close(closing.code, closing.reason);
    setTimeout(() => this.socket.terminate(), FAREWELL_MS).unref();
  }

  private beat(): void {
    if (this.heard) this.socket.ping();
    else this.close(SILENT);
    this.heard = false;
  }
}
