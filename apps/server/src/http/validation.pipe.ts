import type { ArgumentMetadata, PipeTransform, Type } from '@nestjs/common';
import { plainToInstance } from 'class-transformer';
import { validateSync, type ValidationError } from 'class-validator';
import type { Fault } from '#match';
import { isUuid } from './fields.js';
import { screen } from './json-body.js';
import { Problem } from './problem.js';

/** Turns bodies and queries into their DTOs, and path parameters into lower-case ids. */
export class ValidationPipe implements PipeTransform {
  transform(value: unknown, { type, metatype }: ArgumentMetadata): unknown {
    if (type === 'custom') return value;
    if (type === 'param') return idIn(value);

    // Most requests have no query, and every field of a query is optional.
    if (type === 'query' && Object.keys(value ?? {}).length === 0) return value;

    const problem = type === 'query' ? screen(value) : value;
    if (problem instanceof Problem) throw problem;
    if (typeof value !== 'object' || value === null || Array.isArray(value)) {
      throw Problem.invalid([{ path: [], detail: 'must be a JSON object' }]);
    }
    return metatype && metatype !== Object ? validated(metatype, value) : value;
  }
}

function idIn(value: unknown): string {
  if (isUuid(value)) return value.toLowerCase();
  throw new Problem('not-found', 'Nothing has that id. An id is a UUID.');
}

function validated(dto: Type, plain: object): object {
  const instance = plainToInstance<object, object>(dto, plain);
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
