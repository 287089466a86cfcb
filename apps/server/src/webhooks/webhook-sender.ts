import type { LookupAddress } from 'node:dns';
import { lookup } from 'node:dns/promises';
import http from 'node:http';
import https from 'node:https';
import type { LookupFunction } from 'node:net';
import { faultInUrl, mayReach, NOT_ALLOWED } from './addresses.js';

export const ATTEMPT_MS = 15_000;
const MOST_BYTES_READ = 4096;
/** Under the 5 seconds after which many servers close an idle connection. */
const IDLE_MS = 4000;

export interface Message {
  readonly headers: Record<string, string>;
  readonly body: string;
}

/** How an attempt went. `error` is null exactly when it succeeded. */
export interface AttemptResult {
  readonly status: number | null;
  readonly error: string | null;
  readonly retryAfter?: string;
}

/** Makes one bounded POST to a stranger's server. Node's client follows no redirect. */
export class WebhookSender {
  private readonly agents = {
    http: new http.Agent({ keepAlive: true, timeout: IDLE_MS }),
    https: new https.Agent({ keepAlive: true, timeout: IDLE_MS }),
  };
  /** Lookups share a few threads, so a name that is slow to resolve gets only one of them. */
  private readonly resolving = new Map<string, Promise<LookupAddress[]>>();

  constructor(
    private readonly allowedRanges: readonly string[],
    private readonly attemptMs = ATTEMPT_MS,
  ) {}

  post(url: string, { headers, body }: Message, signal?: AbortSignal): Promise<AttemptResult> {
    // The setting may have changed since the endpoint was created.
    const fault = faultInUrl(url, this.allowedRanges);
    if (fault !== null) return Promise.resolve({ status: null, error: `The URL ${fault}.` });

    return new Promise((resolve) => {
      const agent = new URL(url).protocol === 'https:' ? this.agents.https : this.agents.http;
      const client = agent === this.agents.https ? https : http;
      const request = client.request(url, {
        method: 'POST',
        headers,
        agent,
        signal,
        lookup: this.lookup,
      });
      const timer = setTimeout(
        () => request.destroy(new Error(`No answer within ${this.attemptMs / 1000} seconds.`)),
        this.attemptMs,
      );
      let result: AttemptResult | undefined;
      request.on('response', (response) => {
        result = resultOf(response);
        let read = 0;
        response.on('data', ({ length }: Buffer) => {
          if ((read += length) > MOST_BYTES_READ) request.destroy();
        });
      });
      request.on('error', (error: NodeJS.ErrnoException) => {
        result ??= {
          status: null,
          error: error.code ? `The connection failed: ${error.code}.` : error.message.slice(0, 200),
        };
      });
      request.on('close', () => {
        clearTimeout(timer);
        resolve(result ?? { status: null, error: 'The connection closed with no answer.' });
      });
      request.end(body);
    });
  }

  close(): void {
    for (const agent of Object.values(this.agents)) agent.destroy();
  }

  /** The socket connects to what this gives it, so a name cannot change between check and use. */
  private readonly lookup: LookupFunction = (hostname, { all }, done) => {
    const found =
      this.resolving.get(hostname) ??
      lookup(hostname, { all: true }).finally(() => this.resolving.delete(hostname));
    this.resolving.set(hostname, found);
    found.then(
      (addresses) => {
        const allowed = addresses.filter(({ address }) => mayReach(address, this.allowedRanges));
        const [first] = allowed;
        if (!first) done(new Error(`What the host name resolves to ${NOT_ALLOWED}.`), []);
        else if (all) done(null, allowed);
        else done(null, first.address, first.family);
      },
      () => done(new Error('The host name cannot be resolved.'), []),
    );
  };
}

function resultOf({ statusCode: status = 0, headers }: http.IncomingMessage): AttemptResult {
  if (status >= 200 && status < 300) return { status, error: null };
  const why = status >= 300 && status < 400 ? ', and redirects are not followed' : '';
  return {
    status,
    error: `The receiver answered ${status}${why}.`,
    retryAfter: headers['retry-after'],
  };
}
