import { Inject, Injectable } from '@nestjs/common';
import { RateLimiterMemory, RateLimiterRes } from 'rate-limiter-flexible';
import { Problem } from '../http/problem.js';
import { type Settings, SETTINGS } from '../platform/settings.js';
import type { Caller } from './caller.js';

const MOST_SIGN_UPS = 600;

/** How much each caller may ask of this server in a minute. */
@Injectable()
export class RateLimits {
  private readonly requests: RateLimiterMemory | undefined;
  private readonly signUps: RateLimiterMemory | undefined;

  constructor(@Inject(SETTINGS) { GEMFALL_RATE_LIMIT: points }: Settings) {
    if (points === 0) return;
    this.requests = new RateLimiterMemory({ points, duration: 60 });
    this.signUps = new RateLimiterMemory({ points: Math.min(points, MOST_SIGN_UPS), duration: 60 });
  }

  countRequest({ id }: Pick<Caller, 'id'>): Promise<void> {
    return count(this.requests, id, 'requests');
  }

  /** By address, whatever token comes with it: otherwise each new player could make the next. */
  countSignUp(address: string): Promise<void> {
    return count(this.signUps, address, 'sign-ups');
  }
}

async function count(
  limiter: RateLimiterMemory | undefined,
  key: string,
  what: string,
): Promise<void> {
  try {
    await limiter?.consume(key);
  } catch (over) {
    if (!(over instanceof RateLimiterRes)) throw over;
    const retryAfterSeconds = Math.max(1, Math.ceil(over.msBeforeNext / 1000));
    throw new Problem(
      'rate-limited',
      `That is over ${limiter?.points ?? 0} ${what} a minute. Wait ${retryAfterSeconds} s.`,
      { retryAfterSeconds },
    );
  }
}
