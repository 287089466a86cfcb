import type { IncomingMessage } from 'node:http';

/** With any port, so that one can be forwarded over SSH. */
const LOOPBACK = /^(localhost|127\.0\.0\.1|\[::1\])(:\d+)?$/i;
const PROXIED = /^(forwarded|via|x-forwarded-.*|x-real-ip)$/;

/**
 * Listening on loopback keeps other machines out, but not a page of another site in the author's own
 * browser, a name that has been pointed at this machine, or a tunnel. Null if it is none of those.
 */
export function whyNotTheAuthor({ headers }: IncomingMessage): string | null {
  const { host = '', origin, 'sec-fetch-site': site = 'none' } = headers;
  if (!LOOPBACK.test(host)) return 'gemfall dev answers only at 127.0.0.1 or localhost.';
  if (Object.keys(headers).some((name) => PROXIED.test(name)))
    return 'gemfall dev does not answer through a proxy. To let others play, use gemfall serve.';
  // A link may open the page, since whoever wrote the link reads nothing of it.
  const isLink = headers['sec-fetch-dest'] === 'document';
  const isOwn = ['none', 'same-origin'].includes(site) || isLink;
  if (isOwn && (origin === undefined || origin === `http://${host}`)) return null;
  return 'gemfall dev does not answer pages of another origin.';
}
