import pRetry from 'p-retry';
import { isRepeatable, sendWithCopies } from './copies.js';
import { ConnectionError, GemfallError } from './errors.js';
import { pause } from './pause.js';
import type { ProblemDocument } from './shapes.js';

export interface Abortable {
  readonly signal?: AbortSignal;
}

export interface TransportOptions {
  /** The server's address, such as `http://127.0.0.1:3000`. */
  readonly server: string;
  /** How long to keep trying while the server is away or busy. The default is a minute. */
  readonly retryForMs?: number;
  /** Picks the refusals to throw at once although they might pass. It is not asked of a stream. */
  readonly giveUpOn?: (error: GemfallError, request: Request) => boolean;
  /** Is told of each failure that will be tried again. */
  readonly onRetry?: (error: GemfallError | ConnectionError) => void;
  readonly fetch?: (request: Request) => Promise<Response>;
}

/** A 500 may be a mishap or a lasting fault, so it is tried again only this often. */
const RETRIES_OF_A_500 = 3;

/** Gets requests to the server, through failures that are worth trying again. */
export class Transport {
  /** Are called when a connection turns out to have died, since others seldom outlive it. */
  readonly onDeadConnection = new Set<() => void>();

  constructor(private readonly options: TransportOptions) {}

  /** A `fetch` that throws refusals, and sends again whatever cannot take effect twice. */
  readonly fetch = (request: Request): Promise<Response> => {
    const attempt = (): Promise<Response> => this.attempt(request, (copy) => this.exchange(copy));
    const isFinal = (error: GemfallError): boolean =>
      this.options.giveUpOn?.(error, request) ?? false;
    return isRepeatable(request) ? this.persist(attempt, request.signal, isFinal) : attempt();
  };

  persist<T>(
    attempt: () => Promise<T>,
    signal?: AbortSignal,
    isFinal?: (error: GemfallError) => boolean,
  ): Promise<T> {
    const { retryForMs = 60_000, onRetry } = this.options;
    let end: number | undefined;
    let faults = 0;
    return pRetry(attempt, {
      retries: Infinity,
      minTimeout: 100,
      maxTimeout: 2000,
      randomize: true,
      signal,
      async shouldRetry({ error }) {
        // A request that its caller gave up has not failed, so nobody is told of an outage.
        signal?.throwIfAborted();
        if (!isPassing(error)) return false;
        if (error instanceof GemfallError && isFinal?.(error)) return false;
        if (isFault(error) && ++faults > RETRIES_OF_A_500) return false;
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
  open(request: Request): Promise<Response> {
    return this.attempt(request, (copy) => this.headersOf(copy));
  }

  private async attempt(
    request: Request,
    send: (copy: Request) => Promise<Response>,
  ): Promise<Response> {
    const { answer, overtaken } = await sendWithCopies(request, send);
    if (overtaken) this.onDeadConnection.forEach((listener) => listener());
    return answer;
  }

  private async headersOf(request: Request): Promise<Response> {
    const response = await this.reach(() => (this.options.fetch ?? fetch)(request));
    if (response.ok) return response;
    const text = await this.reach(() => response.text());
    if (!response.headers.get('content-type')?.startsWith('application/problem+json')) {
      throw this.notGemfall(response);
    }
    const retryAfterMs = (Number(response.headers.get('retry-after')) || 0) * 1000;
    throw new GemfallError(JSON.parse(text) as ProblemDocument, retryAfterMs);
  }

  /** Up to the answer's last byte: a connection can be cut in the middle of a body. */
  private async exchange(request: Request): Promise<Response> {
    const response = await this.headersOf(request);
    if (response.status === 204) return response;
    if (!response.headers.get('content-type')?.includes('json')) throw this.notGemfall(response);
    return new Response(await this.reach(() => response.text()), response);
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

const isFault = (error: Error): boolean => error instanceof GemfallError && error.status === 500;

function isPassing(error: Error): error is GemfallError | ConnectionError {
  // Rules are pure, so a game that has thrown would throw again.
  if (error instanceof GemfallError)
    return [429, 500, 503].includes(error.status) && error.code !== 'game-fault';
  return error instanceof ConnectionError;
}
