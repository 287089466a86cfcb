import { type CanActivate, type ExecutionContext, Injectable } from '@nestjs/common';
import { Reflector } from '@nestjs/core';
import type { FastifyRequest } from 'fastify';
import { Problem } from '../http/problem.js';
import { addressOf } from './address.js';
import { Allow, type Caller, type CallerType } from './caller.js';
import { RateLimits } from './rate-limits.js';
import { Tokens } from './tokens.js';

const HOW_TO_AUTHENTICATE =
  'Send "Authorization: Bearer <token>". A player gets a token from POST /v1/players, and the operator sets GEMFALL_OPERATOR_TOKEN.';

/** The answer to a caller of a type that may not do what it asks. */
export function refusalFor({ type }: Caller): Problem {
  switch (type) {
    case 'anonymous':
      return new Problem('unauthenticated', HOW_TO_AUTHENTICATE);
    case 'operator':
      return new Problem('not-a-player', "The operator is not a player. Send a player's token.");
    case 'player':
      return new Problem('forbidden', "Only the operator may do this. Send the operator's token.");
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
    request.caller = await this.identify(request).catch(async (error: unknown) => {
      if (error instanceof Problem) await this.limits.countRequest({ id: addressOf(request) });
      throw error;
    });
    // Health checks and metrics come from a balancer that must not be turned away.
    if (request.routeOptions.url?.startsWith('/v1/'))
      await this.limits.countRequest(request.caller);
    if (!allowed?.includes(request.caller.type)) throw refusalFor(request.caller);
    return true;
  }

  private async identify(request: FastifyRequest): Promise<Caller> {
    const { authorization } = request.headers;
    if (authorization === undefined) return { type: 'anonymous', id: addressOf(request) };
    const token = /^Bearer +(\S+)$/i.exec(authorization)?.[1];
    if (token === undefined) throw new Problem('unauthenticated', HOW_TO_AUTHENTICATE);
    return this.tokens.holderOf(token);
  }
}
