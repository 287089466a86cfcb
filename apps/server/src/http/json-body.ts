import type { FastifyInstance } from 'fastify';
import { Problem } from './problem.js';

export const MOST_BODY_BYTES = 64 * 1024;

const JSON_TYPE = /^application\/([\w.-]+\+)?json\s*(;|$)/i;
const utf8 = new TextDecoder('utf-8', { fatal: true });

/**
 * Reads every body as JSON. One that cannot be read becomes a `Problem` in the body's place, which
 * only a route that asks for its body will throw: the others take anything, of any content type.
 */
export function readJsonBodies(fastify: FastifyInstance): void {
  fastify.addHook('onRequest', ({ headers }, _, done) => {
    // Fastify would refuse a malformed type before any route could ignore it.
    if (!JSON_TYPE.test(headers['content-type'] ?? '')) delete headers['content-type'];
    done();
  });
  fastify.removeAllContentTypeParsers();
  fastify.addContentTypeParser<Buffer>('*', { parseAs: 'buffer' }, ({ headers }, bytes, done) => {
    done(
      null,
      headers['content-type'] === undefined
        ? new Problem('unsupported-media-type', 'Send Content-Type: application/json.')
        : parse(bytes),
    );
  });
}

function parse(bytes: Buffer): unknown {
  let json: unknown;
  try {
    json = JSON.parse(utf8.decode(bytes));
  } catch (error) {
    const cause = error instanceof SyntaxError ? error.message.toWellFormed() : 'it is not UTF-8';
    return new Problem('malformed-request', `Send valid JSON. This body is not: ${cause}.`);
  }
  return screen(json) ?? json;
}

const MOST_DEPTH = 16;

/** Finds what is valid JSON but cannot be stored, hashed or copied safely. */
export function screen(value: unknown, path: readonly string[] = []): Problem | null {
  const fault = (detail: string, at = path): Problem => Problem.invalid([{ path: at, detail }]);
  if (typeof value === 'number' && !Number.isFinite(value)) return fault('is too large a number');
  if (typeof value === 'string' && !isStorable(value)) {
    return fault('must not hold a NUL or half a surrogate pair');
  }
  if (typeof value !== 'object' || value === null) return null;
  if (path.length >= MOST_DEPTH) return fault(`is nested more than ${MOST_DEPTH} deep`);

  for (const [key, item] of Object.entries(value)) {
    // class-transformer silently drops, or trips over, keys such as `constructor`.
    const problem =
      key in Object.prototype || !isStorable(key)
        ? fault('is not a known field', [...path, key.toWellFormed()])
        : screen(item, [...path, key]);
    if (problem) return problem;
  }
  return null;
}

function isStorable(text: string): boolean {
  return text.isWellFormed() && !text.includes('\0');
}
