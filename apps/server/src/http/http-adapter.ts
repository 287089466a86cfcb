import { randomUUID } from 'node:crypto';
import type { IncomingMessage, Server } from 'node:http';
import type { Socket } from 'node:net';
import { FastifyAdapter } from '@nestjs/platform-fastify';
import type { FastifyInstance, FastifyReply } from 'fastify';
import type { Log } from '../platform/log.js';
import type { Platform } from '../platform/platform.module.js';
import {
  allowOrigins,
  corsHeaders,
  HEADERS,
  prefixLocations,
  sendSecurityHeaders,
} from './headers.js';
import { MOST_BODY_BYTES, readJsonBodies } from './json-body.js';
import { refuseOverload } from './overload.js';
import { documentOf, sendProblem } from './problem.filter.js';
import { Problem } from './problem.js';
import { nameSite } from './site-title.js';
import { Arrival } from './upgrades.js';

/** Fastify, set up with all that happens before and after Nest sees a request. */
export function createHttpAdapter({ settings, log, database }: Platform): FastifyAdapter {
  const origins = settings.GEMFALL_CORS_ORIGINS;
  const adapter = new FastifyAdapter({
    routerOptions: { ignoreTrailingSlash: true },
    // No route uses Express-style middleware, whose adapter would run for every request.
    skipMiddie: true,
    bodyLimit: MOST_BODY_BYTES,
    trustProxy: settings.GEMFALL_TRUST_PROXY.length > 0 && [...settings.GEMFALL_TRUST_PROXY],
    requestTimeout: LONGEST_ARRIVAL_MS,
    // Node goes by the longer of the two timeouts, and by default looks only every 30 seconds.
    http: {
      IncomingMessage: Arrival,
      headersTimeout: LONGEST_ARRIVAL_MS,
      connectionsCheckingInterval: 1000,
    },
    genReqId: ({ headers }: IncomingMessage) =>
      /^[\w.-]{1,64}$/.exec(String(headers['x-request-id'] ?? ''))?.[0] ?? randomUUID(),
    // While the server drains, a request on an open connection is still answered in full.
    return503OnClosing: false,
    clientErrorHandler: (error: Error, socket: Socket) => refuseBrokenHttp(error, socket, origins),
    frameworkErrors: (_error: unknown, _request: unknown, reply: FastifyReply) =>
      refuseBrokenUrl(reply, origins),
  });
  const fastify = adapter.getInstance<FastifyInstance>();
  nameSite(fastify, settings.GEMFALL_TITLE);
  sendSecurityHeaders(fastify);
  fastify.addHook('onRequest', ({ id }, reply, done) => {
    reply.header('x-request-id', id);
    done();
  });
  allowOrigins(adapter, origins);
  prefixLocations(fastify);
  refuseOverload(fastify, database);
  readJsonBodies(fastify);
  if (log.isLevelEnabled('debug')) logRequests(fastify, log);
  return adapter;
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

// Answers to requests that never reach a route, and for which no hook runs.

/** Bounds the arrival of a request, and not the answer, so streams and waits are left alone. */
export const LONGEST_ARRIVAL_MS = 30_000;

/** The router gave up. */
export function refuseBrokenUrl(reply: FastifyReply, origins: readonly string[]): void {
  const { id, method, headers } = reply.request;
  const cors = corsHeaders(origins, headers);
  reply.headers({ ...HEADERS.api, ...cors, 'x-request-id': id });
  // Unless its preflight succeeds, a page never gets to read the refusal.
  if (method === 'OPTIONS' && Object.keys(cors).length > 0) void reply.status(204).send();
  else sendProblem(reply, new Problem('malformed-request', 'The URL cannot be read. Check it.'));
}

/** Node's parser gave up, so there is only a socket to answer on, and the bytes that came last. */
export function refuseBrokenHttp(
  { code, rawPacket }: NodeJS.ErrnoException & { rawPacket?: unknown },
  socket: Socket,
  origins: readonly string[],
): void {
  const detail =
    code === 'ERR_HTTP_REQUEST_TIMEOUT'
      ? `The request did not arrive whole within ${LONGEST_ARRIVAL_MS / 1000} seconds. Send it again.`
      : 'The request is not valid HTTP, or its URL and headers are over 16 KiB.';
  const body = JSON.stringify(documentOf(new Problem('malformed-request', detail)));
  const origin = /\r\norigin: *(\S+)/i.exec(String(rawPacket))?.[1];
  const head = Object.entries({
    connection: 'close',
    'x-request-id': randomUUID(),
    'content-type': 'application/problem+json',
    'content-length': body.length,
    ...corsHeaders(origins, { origin }),
  }).map(([name, value]) => `${name}: ${value}\r\n`);
  if (socket.writable) socket.write(`HTTP/1.1 400 Bad Request\r\n${head.join('')}\r\n${body}`);
  socket.destroy();
}

const LONGEST_DRAIN_MS = 5000;

/**
 * Lets requests in flight finish while a server closes, for a bounded time. Node closes only the
 * connections that are idle at the start, and would wait for the others to time out.
 */
export async function draining(server: Server, close: () => Promise<void>): Promise<void> {
  const idle = setInterval(() => server.closeIdleConnections(), 50);
  const all = setTimeout(() => server.closeAllConnections(), LONGEST_DRAIN_MS);
  try {
    await close();
  } finally {
    clearInterval(idle);
    clearTimeout(all);
  }
}
