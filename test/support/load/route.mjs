import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';

export const WAIT_SECONDS = 1;
export const HANG_MS = 10_000;
export const RETRY_MS = 100;

/** The way to some servers, as through a load balancer. It notes every failure on the way. */
export class Route {
  /** Every answer that was no success: its status, and how long it took. */
  failures = [];
  underWay = 0;
  paused = false;

  /** `urls` may change meanwhile. `below` draws a number under a bound. */
  constructor(urls, below) {
    Object.assign(this, { urls, below });
  }

  anywhere(caller) {
    return caller.at({ url: this.urls[this.below(this.urls.length)] });
  }

  /** Sends a request to one server after another, under one key, until it has succeeded. */
  insist(caller, method, path, body) {
    const headers = { 'idempotency-key': randomUUID() };
    const send = () => {
      const signal = AbortSignal.timeout(HANG_MS);
      return this.anywhere(caller)
        .fetch(method, path, body, { headers, signal })
        .then(async (response) => ({ status: response.status, body: await response.json() }))
        .catch(() => ({ status: signal.aborted ? 'hung' : 'unreachable' }));
    };
    return this.retry(`${method} ${path}`, send, path.includes('wait') ? WAIT_SECONDS * 1000 : 0);
  }

  /** Repeats an attempt until it succeeds, and gives its body. A 4xx is the end of it. */
  async retry(what, attempt, allowedMs = 0) {
    for (; ; await sleep(RETRY_MS)) {
      while (this.paused) await sleep(20);
      const sent = performance.now();
      this.underWay++;
      const { status, body } = await attempt().finally(() => this.underWay--);
      if (status < 300) return body;
      this.failures.push({ status, ms: performance.now() - sent - allowedMs });
      if (status < 500) throw new Error(`${what}: ${JSON.stringify(body)}`);
    }
  }
}
