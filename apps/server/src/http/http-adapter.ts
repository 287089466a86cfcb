import { randomUUID } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import type { Socket } from 'node:net';
import { FastifyAdapter } from '@nestjs/platform-fastify';
import type { FastifyInstance, FastifyReply } from 'fastify';
import type { Log } from '../platform/log.js';
import type { Platform } from '../platform/platform.module.js';
import { MOST_BODY_BYTES, readJsonBodies } from './json-body.js';
import { refuseOverload } from './overload.js';
import { documentOf, sendProblem } from './problem.filter.js';
import { Problem } from './problem.js';
import { HEADERS, sendSecurityHeaders } from './security-headers.js';

/** Bounds the arrival of a request, and not the answer, so streams and waits are left alone. */
const LONGEST_ARRIVAL_MS = 30_000;

/** Fastify, set up with all that happens before and after Nest sees a request. */
export function createHttpAdapter({ settings, log, database }: Platform): FastifyAdapter {
  const adapter = new FastifyAdapter({
    bodyLimit: MOST_BODY_BYTES,
    trustProxy: settings.GEMFALL_TRUST_PROXY.length > 0 && [...settings.GEMFALL_TRUST_PROXY],
    requestTimeout: LONGEST_ARRIVAL_MS,
    // Node goes by the longer of the two timeouts, and by default looks only every 30 seconds.
    http: { headersTimeout: LONGEST_ARRIVAL_MS, connectionsCheckingInterval: 1000 },
    genReqId: ({ headers }: IncomingMessage) =>
      /^[\w.-]{1,64}$/.exec(String(headers['x-request-id'] ?? ''))?.[0] ?? randomUUID(),
    // While the server drains, a request on an open connection is still answered in full.
    return503OnClosing: false,
    clientErrorHandler: refuseBrokenHttp,
    frameworkErrors: (_error: unknown, _request: unknown, reply: FastifyReply) => {
      // No hook runs for such a request.
      reply.headers(HEADERS.api).header('x-request-id', reply.request.id);
      sendProblem(reply, new Problem('malformed-request', 'The URL cannot be read. Check it.'));
    },
  });
  const fastify = adapter.getInstance<FastifyInstance>();
  sendSecurityHeaders(fastify);
  fastify.addHook('onRequest', ({ id }, reply, done) => {
    reply.header('x-request-id', id);
    done();
  });
  const origins = settings.GEMFALL_CORS_ORIGINS;
  if (origins.length > 0) {
    adapter.enableCors({
      origin: origins.includes('*') ? '*' : [...origins],
      methods: ['GET', 'POST', 'PATCH', 'DELETE'],
      exposedHeaders: ['location', 'retry-after', 'x-request-id'],
      maxAge: 7200,
    });
  }
  refuseOverload(fastify, database);
  readJsonBodies(fastify);
  if (log.isLevelEnabled('debug')) logRequests(fastify, log);
  return adapter;
}

/** Node's parser gave up, so there is only a socket to answer on. */
function refuseBrokenHttp({ code }: NodeJS.ErrnoException, socket: Socket): void {
  const detail =
    code === 'ERR_HTTP_REQUEST_TIMEOUT'
      ? `The request did not arrive whole within ${LONGEST_ARRIVAL_MS / 1000} seconds. Send it again.`
      : 'The request is not valid HTTP, or its URL and headers are over 16 KiB.';
  const body = JSON.stringify(documentOf(new Problem('malformed-request', detail)));
  const head = `x-request-id: ${randomUUID()}\r\ncontent-type: application/problem+json\r\ncontent-length: ${body.length}`;
  if (socket.writable)
    socket.write(`HTTP/1.1 400 Bad Request\r\nconnection: close\r\n${head}\r\n\r\n${body}`);
  socket.destroy();
}

/** The route stands in for the URL, and no header is logged, so that no token ever is. */
function logRequests(fastify: FastifyInstance, log: Log): void {
  fastify.addHook('onResponse', ({ id, method, routeOptions }, reply, done) => {
    const { statusCode: status, elapsedTime } = reply;
    const ms = Math.round(elapsedTime);
    log.debug({ requestId: id, method, route: routeOptions.url, status, ms }, 'Request');
    done();
  });
}
