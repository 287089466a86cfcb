import { type CanActivate, type ExecutionContext, Inject, Injectable } from '@nestjs/common';
import { Reflector } from '@nestjs/core';
import type { FastifyRequest } from 'fastify';
import { RateLimiterMemory, RateLimiterRes } from 'rate-limiter-flexible';
import { refusal, type Refusal } from '#match';
import { type Settings, SETTINGS } from '../platform/settings.js';
import { addressOf, Allow, type Caller, type CallerType } from './caller.js';
import { Problem } from './problem.js';
import { Tokens } from './tokens.js';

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

const HOW_TO_AUTHENTICATE =
  'This needs a token. Send "Authorization: Bearer <token>", or on a socket put it in hello. A player gets a token from POST /v1/players, and the operator sets GEMFALL_OPERATOR_TOKEN.';

/** Such as the `Basic` with which a proxy guards a whole site, and which it passes on. */
const OTHER_SCHEME = /^(?!Bearer )\S+ /i;

function anonymous(request: FastifyRequest): Caller {
  return { type: 'anonymous', id: addressOf(request) };
}

/** The answer to a caller of a type that may not do what it asks. */
export function refusalFor({ type }: Caller): Refusal {
  switch (type) {
    case 'anonymous':
      return refusal('unauthenticated', HOW_TO_AUTHENTICATE);
    case 'operator':
      return refusal('not-a-player', "The operator is not a player. Send a player's token.");
    case 'player':
      return refusal('forbidden', "Only the operator may do this. Send the operator's token.");
  }
}

/** Finds out who is calling, and admits only those that the route names. */
@Injectable()
export class CallerGuard implements CanActivate {
  constructor(
    private readonly reflector: Reflector,
    private readonly tokens: Tokens,
    private readonly limits: RateLimits,
  ) {}

  async canActivate(context: ExecutionContext): Promise<boolean> {
    const request = context.switchToHttp().getRequest<FastifyRequest>();
    const allowed = this.reflector.get<CallerType[] | undefined>(Allow, context.getHandler());
    // Health checks and metrics come from a balancer that must not be turned away.
    const inApi = request.routeOptions.url?.startsWith('/v1/');
    if (!inApi && allowed?.includes('anonymous')) {
      request.caller = anonymous(request);
      return true;
    }
    request.caller = await this.identify(request).catch(async (error: unknown) => {
      if (error instanceof Problem) await this.limits.countRequest({ id: addressOf(request) });
      throw error;
    });
    if (inApi) await this.limits.countRequest(request.caller);
    if (!allowed?.includes(request.caller.type)) throw Problem.from(refusalFor(request.caller));
    return true;
  }

  private async identify(request: FastifyRequest): Promise<Caller> {
    const { authorization } = request.headers;
    if (!authorization || OTHER_SCHEME.test(authorization)) return anonymous(request);
    const token = /^Bearer +(\S+)$/i.exec(authorization)?.[1];
    if (token === undefined) throw new Problem('unauthenticated', HOW_TO_AUTHENTICATE);
    return this.tokens.holderOf(token);
  }
}
