import { hash } from 'node:crypto';
import { createParamDecorator, type ExecutionContext } from '@nestjs/common';
import { ApiHeader } from '@nestjs/swagger';
import { isObject } from 'class-validator';
import type { FastifyRequest } from 'fastify';
import type { IdempotencyKey } from '#kernel';
import { canonicalJson } from '#match';
import type { Caller } from './caller.js';
import { UnreadBody } from './json-body.js';
import { Problem } from './problem.js';

/** Who sent a command, and the key under which it may be sent again. */
export interface Sender {
  readonly caller: Caller;
  readonly key: IdempotencyKey | undefined;
}

type MatchRequest = FastifyRequest<{
  Params: Record<string, string>;
  Querystring: { ifVersion?: unknown };
}>;

/** All that decides a request's effect. How long it waits for its answer does not. */
interface Effect {
  readonly route: string | undefined;
  /** Of all that the path names. */
  readonly id: string | undefined;
  /** As a query has it, in text. */
  readonly ifVersion: unknown;
  readonly body: unknown;
}

export function senderOf(caller: Caller, key: unknown, effect: Effect): Sender {
  if (key === undefined) return { caller, key };
  if (typeof key !== 'string' || !/^[ -~]{1,255}$/.test(key)) {
    throw new Problem('invalid-request', 'Send an Idempotency-Key of 1 to 255 ASCII characters.');
  }
  const parts = [effect.route, effect.id?.toLowerCase(), effect.ifVersion, effect.body];
  const fingerprint = hash('sha256', canonicalJson(parts), 'base64url');
  return { caller, key: { caller: caller.id, key, fingerprint } };
}

/**
 * A client draws these afresh for each call, and cannot draw them again after a restart. So a request
 * that differs only in them is a copy.
 */
export const CHANCE_FIELDS = ['deal', 'entropy'];

function without(fields: readonly string[] | undefined, body: unknown): unknown {
  if (!fields || !isObject(body)) return body;
  return Object.fromEntries(Object.entries(body).filter(([name]) => !fields.includes(name)));
}

/** Takes the fields of the body that the key does not cover. */
export const From = createParamDecorator(
  (leftOut: readonly string[] | undefined, context: ExecutionContext): Sender => {
    const request = context.switchToHttp().getRequest<MatchRequest>();
    const { caller, headers, params, query, body } = request;
    const key = headers['idempotency-key'];
    if (key === undefined) return { caller, key };
    return senderOf(caller, key, {
      route: request.routeOptions.url,
      id: Object.values(params).join('/') || undefined,
      ifVersion: query.ifVersion,
      body: body instanceof UnreadBody ? null : without(leftOut, body),
    });
  },
);

/** Describes the header in the OpenAPI document. */
export function TakesKey(): ClassDecorator & MethodDecorator {
  return ApiHeader({
    name: 'Idempotency-Key',
    required: false,
    description: 'Copies of a request under one key take effect once. Keys last at least a day.',
  });
}
