import { applyDecorators, HttpCode, type Type, UseGuards } from '@nestjs/common';
import { ApiOperation, ApiResponse } from '@nestjs/swagger';
import { Allow, type CallerType } from './caller.js';
import { schemaRef } from './fields.js';
import { type ProblemCode, PROBLEMS } from './problem.js';
import { noQuery } from './validation.js';

interface RouteFacts {
  readonly summary: string;
  readonly callers: readonly CallerType[];
  readonly status?: number;
  /** True if the route has a DTO for its query. Otherwise it takes none. */
  readonly query?: true;
  /** A DTO, or the name of a schema that the games add to the document. */
  readonly answer?: Type | string;
  /** Besides those that any route can give. */
  readonly problems?: readonly ProblemCode[];
}

const ALWAYS_POSSIBLE: readonly ProblemCode[] = [
  'unauthenticated',
  'suspended',
  'invalid-request',
  'rate-limited',
  'unavailable',
];

export const BAD_BODY: readonly ProblemCode[] = [
  'malformed-request',
  'too-large',
  'unsupported-media-type',
];

/** Declares who may call a route and what it answers, for the guard and the OpenAPI document. */
export function Route(facts: RouteFacts): MethodDecorator {
  const { summary, callers, status = 200, answer, query, problems = [] } = facts;
  const security: Record<string, string[]>[] = [
    { bearer: [] },
    ...(callers.includes('anonymous') ? [{}] : []),
  ];
  const body = typeof answer === 'string' ? { schema: schemaRef(answer) } : { type: answer };
  return applyDecorators(
    Allow(callers),
    ...(query ? [] : [UseGuards(noQuery)]),
    HttpCode(status),
    ApiOperation({ summary, security, description: `Callers: ${callers.join(', ')}.` }),
    ApiResponse({ status, description: 'Success', ...body }),
    ...problemResponses([...problems, ...ALWAYS_POSSIBLE]),
  );
}

function problemResponses(codes: readonly ProblemCode[]): MethodDecorator[] {
  const statuses = new Set(codes.map((code) => PROBLEMS[code][0]));
  return [...statuses].map((status) =>
    ApiResponse({
      status,
      description: codes.filter((code) => PROBLEMS[code][0] === status).join(', '),
      content: { 'application/problem+json': { schema: schemaRef('ProblemDocument') } },
    }),
  );
}
