import pRetry from 'p-retry';
import { ConnectionError, GemfallError } from './errors.js';
import type { ProblemDocument } from './shapes.js';
import { Watchdog } from './watchdog.js';

export interface TransportOptions {
  /** The server's address, such as `http://127.0.0.1:3000`. */
  readonly server: string;
  /** How long to keep trying while the server is away or busy. The default is a minute. */
  readonly retryForMs?: number;
  /** Is told of each failure that will be tried again. */
  readonly onRetry?: (error: GemfallError | ConnectionError) => void;
  readonly fetch?: (request: Request) => Promise<Response>;
}

/** Gets requests to the server, through failures that are worth trying again. */
export class Transport {
  constructor(private readonly options: TransportOptions) {}

  /** A `fetch` that throws refusals, and sends again whatever cannot take effect twice. */
  readonly fetch = (request: Request): Promise<Response> => {
    const attempt = (): Promise<Response> => this.exchange(request);
    const repeatable = request.method === 'GET' || request.headers.has('idempotency-key');
    return repeatable ? this.persist(attempt, request.signal) : attempt();
  };

  persist<T>(attempt: () => Promise<T>, signal?: AbortSignal): Promise<T> {
    const { retryForMs = 60_000, onRetry } = this.options;
    let end: number | undefined;
    return pRetry(attempt, {
      retries: Infinity,
      minTimeout: 100,
      maxTimeout: 2000,
      randomize: true,
      signal,
      async shouldRetry({ error }) {
        if (!isPassing(error)) return false;
        // Counted from the first failure: a request may have waited long before it.
        end ??= Date.now() + retryForMs;
        const askedMs = error instanceof GemfallError ? error.retryAfterMs : 0;
        if (Date.now() + askedMs >= end) return false;
        onRetry?.(error);
        await pause(askedMs, signal);
        return true;
      },
    });
  }

  /** One attempt, up to the answer's headers. */
  async open(request: Request): Promise<Response> {
    const response = await this.reach(() => (this.options.fetch ?? fetch)(request));
    if (response.ok) return response;
    const text = await this.reach(() => response.text());
    if (!response.headers.get('content-type')?.startsWith('application/problem+json')) {
      throw this.notGemfall(response);
    }
    const retryAfterMs = (Number(response.headers.get('retry-after')) || 0) * 1000;
    throw new GemfallError(JSON.parse(text) as ProblemDocument, retryAfterMs);
  }

  /** One attempt, up to the answer's last byte: a connection can be cut in the middle of a body. */
  private async exchange(request: Request): Promise<Response> {
    const watchdog = new Watchdog(request.signal);
    try {
      const response = await this.open(new Request(request.clone(), { signal: watchdog.signal }));
      if (response.status === 204) return response;
      if (!response.headers.get('content-type')?.includes('json')) throw this.notGemfall(response);
      return new Response(await this.reach(() => response.text()), response);
    } finally {
      watchdog.stop();
    }
  }

  private async reach<T>(work: () => Promise<T>): Promise<T> {
    try {
      return await work();
    } catch (cause) {
      throw new ConnectionError(`Cannot reach ${this.options.server}.`, { cause });
    }
  }

  private notGemfall({ status }: Response): ConnectionError {
    return new ConnectionError(`${this.options.server} answered ${status}, but not as Gemfall.`);
  }
}

function isPassing(error: Error): error is GemfallError | ConnectionError {
  if (error instanceof GemfallError) return error.status === 429 || error.status === 503;
  return error instanceof ConnectionError;
}

function pause(ms: number, signal?: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const done = (): void => {
      clearTimeout(timer);
      signal?.removeEventListener('abort', done);
      resolve();
    };
    const timer = setTimeout(done, signal?.aborted ? 0 : ms);
    signal?.addEventListener('abort', done);
  });
}
