import { createHash } from 'node:crypto';
import { type ArgumentsHost, Catch, type ExceptionFilter, HttpException } from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { isOutage } from '#database';
import { GameFault, UnknownRulesError } from '#match';
import { Failures } from '../platform/failures.js';
import { OutageLog } from '../platform/outage-log.js';
import { HEADERS } from './headers.js';
import { tooLarge } from './json-body.js';
import { Problem, type ProblemDocument, PROBLEMS } from './problem.js';

/** The one place where anything that went wrong becomes a problem document. */
@Catch()
export class ProblemFilter implements ExceptionFilter {
  constructor(
    private readonly failures: Failures,
    private readonly outages: OutageLog,
  ) {}

  catch(error: unknown, host: ArgumentsHost): void {
    const reply = host.switchToHttp().getResponse<FastifyReply>();
    sendProblem(reply, this.explain(error, reply.request.id));
  }

  /** The problem to answer with. If the fault is the server's, it is logged. */
  explain(error: unknown, requestId: string): Problem {
    const problem = problemFor(error);
    if (!(error instanceof Problem || error instanceof HttpException))
      this.failures.report(error, { requestId });
    else if (problem.code === 'unavailable')
      this.outages.noteUnavailable(problem.message, { requestId });
    return problem;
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
  if ((status === 400 || status === 404) && wantsPage(reply.request)) {
    sendMissingPage(reply, status);
    return;
  }
  if (status === 401) reply.header('www-authenticate', 'Bearer');
  if (status === 429 || status === 503)
    reply.header('retry-after', problem.extras.retryAfterSeconds ?? 1);
  void reply.status(status).type('application/problem+json').send(body);
}

function problemFor(error: unknown): Problem {
  if (error instanceof Problem) return error;
  if (error instanceof HttpException) return frameworkProblem(error.getStatus());
  if (error instanceof GameFault) {
    return new Problem(
      'game-fault',
      `${error.message} Nothing was stored. The server's log says why.`,
    );
  }
  if (error instanceof UnknownRulesError) return new Problem('unavailable', error.message);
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
      return tooLarge();
    case 415:
      return new Problem('unsupported-media-type', 'Send Content-Type: application/json.');
    default:
      return new Problem('malformed-request', 'The request is not valid HTTP. Check its headers.');
  }
}

const STYLE = `
:root { color-scheme: light dark; font: 1.1rem/1.5 system-ui, sans-serif }
main { max-width: 30rem; margin: 15vh auto; padding: 0 1rem }
a { display: inline-block; padding: 0.6rem 0 }`;
const STYLE_HASH = createHash('sha256').update(STYLE).digest('base64');
const POLICY = `${HEADERS.api['content-security-policy']}; style-src 'sha256-${STYLE_HASH}'`;

/** True of a browser that is being pointed at something other than the API. */
export function wantsPage({ method, url, headers }: FastifyRequest): boolean {
  const reads = method === 'GET' || method === 'HEAD';
  return reads && !url.startsWith('/v1/') && headers.accept?.includes('text/html') === true;
}

export function sendMissingPage(reply: FastifyReply, status: number): void {
  const [path = ''] = reply.request.url.split('?');
  // A relative link finds home under any proxy's prefix.
  const home = `./${'../'.repeat(Math.max(0, path.split('/').length - 2))}`;
  const { titleAsHtml } = reply.server;
  void reply
    .status(status)
    .headers({ ...HEADERS.api, 'content-security-policy': POLICY })
    .type('text/html; charset=utf-8').send(`<!doctype html>
<html lang="en">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>No such page · ${titleAsHtml}</title>
<style>${STYLE}</style>
<main>
<h1>There is no such page</h1>
<p>The link may be mistyped, or cut short.</p>
<a href="${home}">Go to ${titleAsHtml}'s home page</a>
</main>
</html>`);
}
