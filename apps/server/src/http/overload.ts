import type { FastifyInstance, FastifyRequest } from 'fastify';
import type { Database } from '#database';
import { sendProblem } from './problem.filter.js';
import { Problem } from './problem.js';
import { SOCKET_ROUTE } from './upgrades.js';

const MOST_WAITING = 1000;

export const overloaded = (): Problem =>
  new Problem('unavailable', 'The server is overloaded. Try again shortly.');

/** What the server has taken on, by any edge. */
export class Workload {
  /** Many commands share one query, so the pool's queue alone would not show them. */
  readonly unanswered = new Set<object>();

  constructor(private readonly pool: Database['pool']) {}

  get isFull(): boolean {
    return Math.max(this.unanswered.size, this.pool.waitingCount) >= MOST_WAITING;
  }
}

declare module 'fastify' {
  interface FastifyInstance {
    workload: Workload;
  }
}

/** Refuses at once what would only join a queue, for the processor or the database, and time out there. */
export function refuseOverload(fastify: FastifyInstance, { pool }: Database): void {
  const workload = new Workload(pool);
  fastify.decorate('workload', workload);

  // A request counts from its arrival to its answer, so a slow sender or reader holds no place.
  fastify.addHook('preValidation', (request, reply, done) => {
    if (workload.isFull && request.url.startsWith('/v1/')) {
      sendProblem(reply, overloaded());
      return;
    }
    if (!lingers(request)) workload.unanswered.add(request);
    done();
  });
  fastify.addHook('onSend', (request, _reply, payload, done) => {
    workload.unanswered.delete(request);
    done(null, payload);
  });
}

/** Streams, waits and sockets are idle for most of their time, and have a limit of their own. */
function lingers({ routeOptions, query }: FastifyRequest): boolean {
  const waits = Number(Reflect.get(Object(query), 'wait')) > 0;
  return (
    waits || routeOptions.url === SOCKET_ROUTE || routeOptions.url?.endsWith('/stream') === true
  );
}
