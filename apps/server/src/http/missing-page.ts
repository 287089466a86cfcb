import { createHash } from 'node:crypto';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { HEADERS } from './security-headers.js';

const STYLE = `
:root { color-scheme: light dark; font: 1.1rem/1.5 system-ui, sans-serif }
main { max-width: 30rem; margin: 15vh auto; padding: 0 1rem }
a { display: inline-block; padding: 0.6rem 0 }`;
const STYLE_HASH = createHash('sha256').update(STYLE).digest('base64');
const POLICY = `${HEADERS.api['content-security-policy']}; style-src 'sha256-${STYLE_HASH}'`;

/** True of a browser that is being pointed at something other than the API. */
export function wantsPage({ method, url, headers }: FastifyRequest): boolean {
  const reads = method === 'GET' || method === 'HEAD';
  return reads && !url.startsWith('/v1/') && headers.accept?.includes('text/html') === true;
}

export function sendMissingPage(reply: FastifyReply, status: number): void {
  const [path = ''] = reply.request.url.split('?');
  // A relative link finds home under any proxy's prefix.
  const home = `./${'../'.repeat(Math.max(0, path.split('/').length - 2))}`;
  void reply
    .status(status)
    .headers({ ...HEADERS.api, 'content-security-policy': POLICY })
    .type('text/html; charset=utf-8').send(`<!doctype html>
<html lang="en">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>No such page · Gemfall</title>
<style>${STYLE}</style>
<main>
<h1>There is no such page</h1>
<p>The link may be mistyped, or cut short.</p>
<a href="${home}">Go to Gemfall's home page</a>
</main>
</html>`);
}
