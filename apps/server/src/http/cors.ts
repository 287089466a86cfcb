import type { IncomingHttpHeaders } from 'node:http';
import type { FastifyAdapter } from '@nestjs/platform-fastify';

const METHODS = 'GET, POST, PUT, PATCH, DELETE';
const EXPOSED = 'location, retry-after, x-request-id';

/** Lets pages on these origins call the API. */
export function allowOrigins(adapter: FastifyAdapter, origins: readonly string[]): void {
  if (origins.length === 0) return;
  adapter.enableCors({
    origin: origins.includes('*') ? '*' : [...origins],
    methods: METHODS,
    exposedHeaders: EXPOSED,
    maxAge: 7200,
  });
}

/** The same permission, for a request that is refused before the plugin can see it. */
export function corsHeaders(
  origins: readonly string[],
  { origin, 'access-control-request-headers': asked }: IncomingHttpHeaders,
): Record<string, string> {
  const allowed = origins.includes('*') ? '*' : origins.find((one) => one === origin);
  if (allowed === undefined) return {};
  return {
    vary: 'Origin',
    'access-control-allow-origin': allowed,
    'access-control-expose-headers': EXPOSED,
    'access-control-allow-methods': METHODS,
    ...(asked !== undefined && { 'access-control-allow-headers': asked }),
  };
}
