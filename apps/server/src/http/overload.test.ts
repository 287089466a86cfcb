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

it.each([
  ['/v1/slow', 503],
  ['/v1/slow?wait=0', 503],
  ['/v1/slow?wait=soon', 503],
  ['/v1/slow?wait=30', 200],
])('with 1,000 of %s unanswered, answers the next request with %i', async (url, status) => {
  const fastify = Fastify();
  refuseOverload(fastify, { pool: { waitingCount: 0 } });
  const held = [];
  fastify.get('/v1/slow', () => new Promise((resolve) => held.push(resolve)));
  fastify.get('/v1/games', () => 'ok');
  const slow = Promise.all(Array.from({ length: 1000 }, () => fastify.inject(url)));
  while (held.length < 1000) await new Promise(setImmediate);

  expect((await fastify.inject('/v1/games')).statusCode).toBe(status);
  for (const release of held) release('ok');
  await slow;
  expect((await fastify.inject('/v1/games')).statusCode).toBe(200);
});
