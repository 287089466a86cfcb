import { type ArgumentsHost, Catch, type ExceptionFilter, HttpException } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { isOutage } from '#database';
import { NewerProjectionError } from '#event-store';
import { UnknownRulesError } from '#games';
import type { Log } from '../platform/log.js';
import { MOST_BODY_BYTES } from './json-body.js';
import type { ProblemDocument } from './problem.dto.js';
import { Problem, PROBLEMS } from './problem.js';

/** The one place where anything that went wrong becomes a problem document. */
@Catch()
export class ProblemFilter implements ExceptionFilter {
  constructor(private readonly log: Log) {}

  catch(error: unknown, host: ArgumentsHost): void {
    const reply = host.switchToHttp().getResponse<FastifyReply>();
    const problem = problemFor(error);
    if (problem.code === 'internal-error') {
      this.log.error({ err: error, requestId: reply.request.id }, 'A request failed');
    } else if (problem.code === 'unavailable') {
      this.log.warn({ requestId: reply.request.id }, problem.message);
    }
    sendProblem(reply, problem);
  }
}

export function documentOf({ code, message, extras }: Problem): ProblemDocument {
  const [status, title] = PROBLEMS[code];
  const type = `urn:gemfall:problem:${code}`;
  return {
    type,
    title,
    status,
    detail: message,
    code,
    errors: extras.errors,
  };
}

export function sendProblem(reply: FastifyReply, problem: Problem): void {
  const body = documentOf(problem);
  const { status } = body;
  if (status === 401) reply.header('www-authenticate', 'Bearer');
  if (status === 429 || status === 503)
    reply.header('retry-after', problem.extras.retryAfterSeconds ?? 1);
  void reply.status(status).type('application/problem+json').send(body);
}

function problemFor(error: unknown): Problem {
  if (error instanceof Problem) return error;
  if (error instanceof HttpException) return frameworkProblem(error.getStatus());
  if (error instanceof NewerProjectionError || error instanceof UnknownRulesError) {
    return new Problem('unavailable', 'This server is older than the match. Try again shortly.');
  }
  if (isOutage(error)) {
    return new Problem(
      'unavailable',
      'The database is away. Try again shortly, with the same Idempotency-Key if you sent one.',
    );
  }
  return new Problem('internal-error', 'The server failed. Its log says why.');
}

function frameworkProblem(status: number): Problem {
  switch (status) {
    case 404:
      return new Problem('not-found', 'There is no such route. See /docs for those that exist.');
    case 413:
      return new Problem('too-large', `Send a body of at most ${MOST_BODY_BYTES / 1024} KiB.`);
    case 415:
      return new Problem('unsupported-media-type', 'Send Content-Type: application/json.');
    default:
      return new Problem('malformed-request', 'The request is not valid HTTP. Check its headers.');
  }
}
