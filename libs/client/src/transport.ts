import { isRepeatable, sendWithCopies } from './copies.js';
import { ConnectionError, GemfallError } from './errors.js';
import { retry } from './retry.js';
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
    giveUpOn?: (error: GemfallError) => boolean,
  ): Promise<T> {
    const { retryForMs: forMs, onRetry } = this.options;
    return retry('request', attempt, { signal, forMs, giveUpOn, onRetry });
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
