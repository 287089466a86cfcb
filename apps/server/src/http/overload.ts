import type { FastifyInstance } from 'fastify';
import type { Database } from '#database';
import { sendProblem } from './problem.filter.js';
import { Problem } from './problem.js';

const MOST_WAITING_QUERIES = 1000;

/** Refuses at once what would only join a queue for the database and time out there. */
export function refuseOverload(fastify: FastifyInstance, { pool }: Database): void {
  fastify.addHook('onRequest', ({ url }, reply, done) => {
    if (pool.waitingCount < MOST_WAITING_QUERIES || !url.startsWith('/v1/')) done();
    else
      sendProblem(
        reply,
        new Problem('unavailable', 'The server is overloaded. Try again shortly.'),
      );
  });
}
