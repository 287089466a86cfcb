import { createParamDecorator, type ExecutionContext } from '@nestjs/common';
import { Reflector } from '@nestjs/core';
import type { FastifyRequest } from 'fastify';
import ipaddr from 'ipaddr.js';

export interface Player {
  readonly type: 'player';
  readonly id: string;
  /** Of the token that the request came with, so that a long request can check it again. */
  readonly tokenHash: string;
}

export interface Operator {
  readonly type: 'operator';
  readonly id: 'operator';
}

export interface Anonymous {
  readonly type: 'anonymous';
  /** The network address, which is all that tells such callers apart. */
  readonly id: string;
}

/** Who sent a request. */
export type Caller = Player | Operator | Anonymous;
export type CallerType = Caller['type'];

export const ANYONE: readonly CallerType[] = ['anonymous', 'player', 'operator'];
export const TOKEN_HOLDERS: readonly CallerType[] = ['player', 'operator'];

declare module 'fastify' {
  interface FastifyRequest {
    /** Set by the guard, before any route runs. */
    caller: Caller;
  }
}

/** Who may call a route. A route without it admits nobody. */
export const Allow = Reflector.createDecorator<readonly CallerType[]>();

/** Hands a route its caller, who is of a type that the route admits. */
export const Who = createParamDecorator(
  (_, context: ExecutionContext): Caller =>
    context.switchToHttp().getRequest<FastifyRequest>().caller,
);

/** What tells callers with no token apart. One IPv6 subscriber has a whole /64, which counts as one. */
export function addressOf({ ip }: Pick<FastifyRequest, 'ip'>): string {
  if (!ipaddr.isValid(ip)) return 'unknown';
  const address = ipaddr.process(ip);
  return address instanceof ipaddr.IPv6 ? address.parts.slice(0, 4).join(':') : address.toString();
}

/** Hands a route the address that its request came from. */
export const Address = createParamDecorator((_, context: ExecutionContext): string =>
  addressOf(context.switchToHttp().getRequest<FastifyRequest>()),
);
