import type { FastifyInstance, FastifyRequest } from 'fastify';
import type { Database } from '#database';
import { sendProblem } from './problem.filter.js';
import { Problem } from './problem.js';

const MOST_WAITING = 1000;

/** Refuses at once what would only join a queue, for the processor or the database, and time out there. */
export function refuseOverload(fastify: FastifyInstance, { pool }: Database): void {
  // Many commands share one query, so the pool's queue alone would not show them.
  const unanswered = new Set<FastifyRequest>();

  // A request counts from its arrival to its answer, so a slow sender or reader holds no place.
  fastify.addHook('preValidation', (request, reply, done) => {
    const crowded = Math.max(unanswered.size, pool.waitingCount) >= MOST_WAITING;
    if (crowded && request.url.startsWith('/v1/')) {
      sendProblem(
        reply,
        new Problem('unavailable', 'The server is overloaded. Try again shortly.'),
      );
      return;
    }
    if (!lingers(request)) unanswered.add(request);
    done();
  });
  fastify.addHook('onSend', (request, _reply, payload, done) => {
    unanswered.delete(request);
    done(null, payload);
  });
}

/** Streams and waits are idle for most of their time, and have a limit of their own. */
function lingers({ routeOptions, query }: FastifyRequest): boolean {
  const waits = Number(Reflect.get(Object(query), 'wait')) > 0;
  return waits || routeOptions.url?.endsWith('/stream') === true;
}
