import Fastify from 'fastify';
import { refuseOverload } from './overload.js';

it.each([
  [999, '/v1/games', 200],
  [1000, '/v1/games', 503],
  [1000, '/health/live', 200],
])('with %i queries waiting, answers %s with %i', async (waitingCount, url, status) => {
  const fastify = Fastify();
  refuseOverload(fastify, { pool: { waitingCount } });
  fastify.get('/*', () => 'ok');
  expect((await fastify.inject(url)).statusCode).toBe(status);
});
