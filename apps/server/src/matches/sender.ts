import { createHash } from 'node:crypto';
import { createParamDecorator, type ExecutionContext } from '@nestjs/common';
import { ApiHeader } from '@nestjs/swagger';
import type { FastifyRequest } from 'fastify';
import type { IdempotencyKey } from '#event-store';
import { canonicalJson } from '#match';
import type { Caller } from '../callers/caller.js';
import { Problem } from '../http/problem.js';

/** Who sent a command, and the key under which it may be sent again. */
export interface Sender {
  readonly caller: Caller;
  readonly key: IdempotencyKey | undefined;
}

type MatchRequest = FastifyRequest<{
  Params: { id?: string };
  Querystring: { ifVersion?: unknown };
}>;

export const From = createParamDecorator((_, context: ExecutionContext): Sender => {
  const request = context.switchToHttp().getRequest<MatchRequest>();
  const { caller } = request;
  const key = request.headers['idempotency-key'];
  if (key === undefined) return { caller, key };
  if (typeof key !== 'string' || !/^[ -~]{1,255}$/.test(key)) {
    throw new Problem('invalid-request', 'Send an Idempotency-Key of 1 to 255 ASCII characters.');
  }
  return { caller, key: { caller: caller.id, key, fingerprint: fingerprintOf(request) } };
});

/** Covers all that decides a request's effect. How long it waits for its answer does not. */
function fingerprintOf({ routeOptions, params, query, body }: MatchRequest): string {
  const content = body instanceof Problem ? null : body;
  const parts = [routeOptions.url, params.id?.toLowerCase(), query.ifVersion, content];
  return createHash('sha256').update(canonicalJson(parts)).digest('base64url');
}

/** Describes the header in the OpenAPI document. */
export function TakesKey(): ClassDecorator {
  return ApiHeader({
    name: 'Idempotency-Key',
    required: false,
    description: 'Copies of a request under one key take effect once. Keys last at least a day.',
  });
}
