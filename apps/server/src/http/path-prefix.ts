import type { FastifyInstance, FastifyRequest } from 'fastify';

/** One or more path segments, so that it can never name another host. */
const PREFIX = /^((?:\/[\w~%@+-][\w.~%@+-]*)+)\/?$/;

/**
 * The path that a proxy took off the front of the URL, or ''. Anyone may send it, since it only
 * changes the links in the sender's own answer.
 */
export function prefixOf({ headers }: FastifyRequest): string {
  return PREFIX.exec(String(headers['x-forwarded-prefix']))?.[1] ?? '';
}

/** Routes give a `Location` from the server's root. This makes it one from the proxy's. */
export function prefixLocations(fastify: FastifyInstance): void {
  fastify.addHook('onSend', (request, reply, payload, done) => {
    const location = reply.getHeader('location');
    if (typeof location === 'string') reply.header('location', prefixOf(request) + location);
    done(null, payload);
  });
}
