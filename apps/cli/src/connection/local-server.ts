import { setTimeout as sleep } from 'node:timers/promises';
import { announcedUrl, FolderInUseError } from '#database';
import { type RunningServer, startServer } from '#server';
import type { Settings } from '#settings';

/** Covers a first start, in which the holder of the folder has yet to create the database. */
const PATIENCE_MS = 60_000;

/**
 * The server on the data folder: the one that is running there, or else one in this process. If the
 * other stops, as another console's does when it exits, this process takes over.
 */
export class LocalServer {
  private own: RunningServer | undefined;
  private url: Promise<string> | undefined;

  constructor(private readonly settings: Settings) {}

  locate(): Promise<string> {
    return (this.url ??= this.findOrStart());
  }

  readonly fetch = async (request: Request): Promise<Response> => {
    const located = this.locate();
    const { pathname, search } = new URL(request.url);
    const { method, headers, signal } = request;
    const body = request.body && (await request.text());
    try {
      return await fetch(`${await located}${pathname}${search}`, { method, headers, signal, body });
    } catch (error) {
      if (!this.own && !signal.aborted && this.url === located) this.url = undefined;
      throw error;
    }
  };

  async stop(): Promise<void> {
    await this.url?.catch(() => null);
    await this.own?.stop();
  }

  private async findOrStart(): Promise<string> {
    const end = Date.now() + PATIENCE_MS;
    const quiet = { HOST: '127.0.0.1', PORT: 0, GEMFALL_LOG_LEVEL: 'error' } as const;
    for (;;) {
      try {
        this.own = await startServer({ ...this.settings, ...quiet });
        return this.own.url;
      } catch (error) {
        const held = error instanceof Error && error.cause instanceof FolderInUseError;
        if (!held || Date.now() > end) throw error;
      }
      const url = announcedUrl(this.settings.GEMFALL_DATA_DIR);
      if (url !== null) return url;
      await sleep(200);
    }
  }
}
