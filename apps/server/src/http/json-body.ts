import { TextDecoder } from '@exodus/bytes/encoding-lite.js';
import { RouteConfig } from '@nestjs/platform-fastify';
import type { FastifyInstance } from 'fastify';
import { Problem } from './problem.js';
import { screen } from './screen.js';

export const MOST_BODY_BYTES = 64 * 1024;
/** Two of the largest decks fit, in any script. */
const MOST_BYTES_WITH_DECKS = 256 * 1024;

/** Declares that a route's body may hold decks, and so may be larger. */
export const TakesDecks = (): MethodDecorator => RouteConfig({ takesDecks: true });

declare module 'fastify' {
  interface FastifyContextConfig {
    takesDecks?: true;
  }
}

export const tooLarge = (): Problem =>
  new Problem(
    'too-large',
    `Send a body of at most ${MOST_BODY_BYTES / 1024} KiB, or ${MOST_BYTES_WITH_DECKS / 1024} KiB to a route that takes decks.`,
  );

export const CSV_TYPE = /^text\/csv\s*(;|$)/i;
const JSON_TYPE = /^application\/([\w.-]+\+)?json\s*(;|$)/i;
const utf8 = new TextDecoder('utf-8', { fatal: true });

/** Stands in the place of a body that cannot be read. Only a route that needs it will refuse it. */
export class UnreadBody {
  constructor(
    readonly bytes: Buffer,
    readonly problem: Problem,
  ) {}
}

/** Reads every body as JSON. CSV is left unread, for the route that takes it. */
export function readJsonBodies(fastify: FastifyInstance): void {
  fastify.addHook('onRoute', (route) => {
    if (route.config?.takesDecks) route.bodyLimit = MOST_BYTES_WITH_DECKS;
  });
  fastify.addHook('onRequest', ({ headers }, _, done) => {
    // Fastify would refuse a malformed type before any route could ignore it.
    const type = headers['content-type'] ?? '';
    if (!JSON_TYPE.test(type) && !CSV_TYPE.test(type)) delete headers['content-type'];
    done();
  });
  fastify.removeAllContentTypeParsers();
  fastify.addContentTypeParser<Buffer>('*', { parseAs: 'buffer' }, ({ headers }, bytes, done) => {
    const type = headers['content-type'] ?? '';
    const body = JSON_TYPE.test(type)
      ? parse(bytes)
      : new Problem('unsupported-media-type', 'Send Content-Type: application/json.');
    if (bytes.length > MOST_BODY_BYTES && !CSV_TYPE.test(type) && !isLargeByItsDecks(body))
      done(tooLarge());
    else done(null, body instanceof Problem ? new UnreadBody(bytes, body) : body);
  });
}

/** The larger limit is for the decks alone. */
function isLargeByItsDecks(body: unknown): boolean {
  // A deck that holds too much has a fault of its own, which says more than a 413 would.
  if (body instanceof Problem) return body.code === 'invalid-request';
  const rest = JSON.stringify(body, (name, value: unknown) => (name === 'deck' ? null : value));
  return Buffer.byteLength(rest) <= MOST_BODY_BYTES;
}

function parse(bytes: Buffer): unknown {
  let json: unknown;
  try {
    json = JSON.parse(utf8.decode(bytes));
  } catch (error) {
    const cause = error instanceof SyntaxError ? error.message.toWellFormed() : 'it is not UTF-8';
    return new Problem('malformed-request', `Send valid JSON. This body is not: ${cause}.`);
  }
  const fault = screen(json);
  return fault ? Problem.invalid([fault]) : json;
}
