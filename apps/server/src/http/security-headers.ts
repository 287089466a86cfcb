import type { FastifyInstance } from 'fastify';

const LOCKED = "default-src 'none'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";
const OWN = `${LOCKED}; script-src 'self'; connect-src 'self'`;

const EVERYWHERE = { 'x-content-type-options': 'nosniff' };
const PAGE = {
  ...EVERYWHERE,
  'referrer-policy': 'no-referrer',
  'cross-origin-opener-policy': 'same-origin',
};

export const HEADERS = {
  // An answer depends on who asked, so no cache may keep one.
  api: {
    ...EVERYWHERE,
    'cache-control': 'no-store',
    'content-security-policy': "default-src 'none'; frame-ancestors 'none'",
  },
  client: { ...PAGE, 'content-security-policy': `${OWN}; style-src 'self'; img-src 'self'` },
  // Swagger UI cannot do without inline styles and images.
  docs: {
    ...PAGE,
    'content-security-policy': `${OWN}; style-src 'self' 'unsafe-inline'; img-src 'self' data:`,
  },
};

export function sendSecurityHeaders(fastify: FastifyInstance): void {
  fastify.addHook('onRequest', ({ url }, reply, done) => {
    if (url.startsWith('/v1/')) reply.headers(HEADERS.api);
    else reply.headers(url.startsWith('/docs') ? HEADERS.docs : HEADERS.client);
    done();
  });
}
