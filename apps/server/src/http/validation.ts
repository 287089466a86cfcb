import type {
  ArgumentMetadata,
  CanActivate,
  ExecutionContext,
  PipeTransform,
  Type,
} from '@nestjs/common';
import { plainToInstance } from 'class-transformer';
import { validateSync, type ValidationError } from 'class-validator';
import type { FastifyRequest } from 'fastify';
import type { Fault } from '#match';
import { isUuid } from './fields.js';
import { UnreadBody } from './json-body.js';
import { Problem } from './problem.js';
import { screen } from './screen.js';

/** Turns bodies and queries into their DTOs, and path parameters into lower-case ids. */
export class ValidationPipe implements PipeTransform {
  transform(value: unknown, { type, metatype }: ArgumentMetadata): unknown {
    if (type === 'custom') return value;
    if (type === 'param') return idIn(value);

    // Most requests have no query, and every field of a query is optional.
    if (type === 'query' && Object.keys(value ?? {}).length === 0) return value;

    const fault = type === 'query' && screen(value);
    if (fault) throw Problem.invalid([fault], 'The query');
    return metatype && metatype !== Object ? bodyAs(metatype, value) : objectIn(value);
  }
}

/** For a route that takes other bodies besides JSON, and so is handed the request itself. */
export function bodyAs<Dto extends object>(dto: Type<Dto>, body: unknown): Dto {
  return validated(dto, objectIn(body));
}

export function objectIn(body: unknown): object {
  if (body instanceof UnreadBody) throw body.problem;
  if (typeof body === 'object' && body !== null && !Array.isArray(body)) return body;
  throw Problem.invalid([{ path: [], detail: 'must be a JSON object' }]);
}

export function idIn(value: unknown): string {
  if (isUuid(value)) return value.toLowerCase();
  throw new Problem('not-found', 'Nothing has that id. An id is a UUID.');
}

function validated<Dto extends object>(dto: Type<Dto>, plain: object): Dto {
  const instance = plainToInstance<Dto, object>(dto, plain);
  const errors = validateSync(instance, {
    whitelist: true,
    forbidNonWhitelisted: true,
    stopAtFirstError: true,
  });
  if (errors.length > 0) throw Problem.invalid(errors.flatMap((error) => faultsIn(error, [])));
  return instance;
}

function faultsIn(error: ValidationError, parent: readonly string[]): Fault[] {
  const path = [...parent, error.property];
  const own = Object.entries(error.constraints ?? {}).map(([constraint, message]) => {
    if (constraint === 'whitelistValidation') return { path, detail: 'is not a known field' };
    return { path, detail: error.value === undefined ? `is required, and ${message}` : message };
  });
  return [...own, ...(error.children ?? []).flatMap((child) => faultsIn(child, path))];
}

// A route refuses what it would not read, so that nobody believes in a field that did nothing.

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
