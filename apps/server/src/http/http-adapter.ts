import { randomUUID } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import type { Socket } from 'node:net';
import { FastifyAdapter } from '@nestjs/platform-fastify';
import type { FastifyInstance, FastifyReply } from 'fastify';
import type { Log } from '../platform/log.js';
import type { Platform } from '../platform/platform.module.js';
import { allowOrigins } from './cors.js';
import { MOST_BODY_BYTES, readJsonBodies } from './json-body.js';
import { refuseOverload } from './overload.js';
import { prefixLocations } from './path-prefix.js';
import { sendSecurityHeaders } from './security-headers.js';
import { LONGEST_ARRIVAL_MS, refuseBrokenHttp, refuseBrokenUrl } from './unreadable.js';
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
