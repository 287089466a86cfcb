import { ConnectionError } from '../errors.js';
import { pause, retry } from '../retry.js';
import type { Transport } from '../transport.js';
import { SocketConnection } from './connection.js';

export interface SocketOptions {
  /** Gives the server's address for each new connection, if it can move. */
  readonly locate?: () => Promise<string>;
  /** Is told each time that a connection has been made. */
  readonly onOpen?: () => void;
}

/** A watch waits this long for a connection, and then starts over HTTP. */
const PATIENCE_MS = 3000;
/** A server that hangs up on everyone must not be called back at once, nor by all together. */
const JITTER_MS = 250;

/** Keeps one connection open for as long as anybody holds it, and none after that. */
export class SharedSocket {
  /** Are called when a connection opens, so that those who made do with HTTP can come back. */
  readonly onOpen = new Set<() => void>();
  private connection: SocketConnection | undefined;
  private settled = Promise.resolve();
  private readonly holders = new Set<() => void>();
  /** Rejects if the latest connection closes before its welcome. */
  private welcomed = Promise.resolve();
  private reconnecting: AbortController | undefined;

  constructor(
    private readonly options: SocketOptions & { server: string; token: string | undefined },
    transport: Transport,
  ) {
    transport.onDeadConnection.add(() => this.current?.close());
  }

  get current(): SocketConnection | null {
    return this.connection?.state === 'open' ? this.connection : null;
  }

  /** Lasts until the signal is aborted, or the function that it gives is called. */
  hold(signal: AbortSignal | undefined): () => void {
    const release = (): void => {
      signal?.removeEventListener('abort', release);
      if (!this.holders.delete(release) || this.holders.size > 0) return;
      this.connection?.close();
      this.connection = undefined;
      this.stopReconnecting();
    };
    if (!signal?.aborted) this.holders.add(release);
    signal?.addEventListener('abort', release);
    return release;
  }

  /** For a holder: the open connection, or null if none can be had quickly. */
  async ready(): Promise<SocketConnection | null> {
    this.dial();
    await this.settled;
    return this.current;
  }

  private dial(): void {
    if (this.holders.size === 0 || (this.connection && this.connection.state !== 'closed')) return;
    const delayMs = this.connection ? JITTER_MS * Math.random() : 0;
    const connection = (this.connection = new SocketConnection());
    const known = new AbortController();
    this.settled = pause(PATIENCE_MS, known.signal);
    this.welcomed = new Promise((resolve, reject) => {
      connection.listeners.add((message) => {
        known.abort();
        if (message === null) {
          reject(new ConnectionError('The socket has closed.'));
          this.reconnect();
        } else if (message.type === 'welcome') {
          resolve();
          this.opened();
        }
      });
    });
    this.welcomed.catch(() => null);
    const { locate, server, token } = this.options;
    pause(delayMs, known.signal)
      .then(async () => connection.dial((await locate?.()) ?? server, token))
      .catch(connection.close);
  }

  private opened(): void {
    this.stopReconnecting();
    this.options.onOpen?.();
    for (const listener of [...this.onOpen]) listener();
  }

  private reconnect(): void {
    if (this.reconnecting || this.holders.size === 0) return;
    const { signal } = (this.reconnecting = new AbortController());
    const attempt = (): Promise<void> => {
      this.dial();
      return this.welcomed;
    };
    // It fails only by being stopped.
    retry('socket', attempt, { signal }).catch(() => null);
  }

  private stopReconnecting(): void {
    this.reconnecting?.abort();
    this.reconnecting = undefined;
  }
}
