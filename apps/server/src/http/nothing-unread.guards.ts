// A route refuses what it would not read, so that nobody believes in a field that did nothing.
import type { CanActivate, ExecutionContext } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { UnreadBody } from './json-body.js';
import { Problem } from './problem.js';

const requestIn = (context: ExecutionContext): FastifyRequest =>
  context.switchToHttp().getRequest<FastifyRequest>();

function refuseAny(names: readonly string[]): true {
  if (names.length === 0) return true;
  throw Problem.invalid(names.map((name) => ({ path: [name], detail: 'is not a known field' })));
}

export const noQuery: CanActivate = {
  canActivate: (context) => refuseAny(Object.keys(requestIn(context).query ?? {})),
};

/** HTTP clients send all sorts of empty bodies, and those pass. */
export const noBody: CanActivate = {
  canActivate(context) {
    const { body } = requestIn(context);
    if (body instanceof UnreadBody) {
      if (/^\s*(\{\s*\}|null)?\s*$/.test(body.bytes.toString())) return true;
      throw Problem.invalid([{ path: [], detail: 'must be empty, since this route reads none' }]);
    }
    const fields = typeof body === 'object' ? Object.entries(body ?? {}) : [];
    return refuseAny(fields.flatMap(([name, value]) => (value === null ? [] : name)));
  },
};
