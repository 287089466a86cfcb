// Answers to requests that never reach a route, and for which no hook runs.
import { randomUUID } from 'node:crypto';
import type { Socket } from 'node:net';
import type { FastifyReply } from 'fastify';
import { corsHeaders } from './cors.js';
import { documentOf, sendProblem } from './problem.filter.js';
import { Problem } from './problem.js';
import { HEADERS } from './security-headers.js';

/** Bounds the arrival of a request, and not the answer, so streams and waits are left alone. */
export const LONGEST_ARRIVAL_MS = 30_000;

/** The router gave up. */
export function refuseBrokenUrl(reply: FastifyReply, origins: readonly string[]): void {
  const { id, method, headers } = reply.request;
  const cors = corsHeaders(origins, headers);
  reply.headers({ ...HEADERS.api, ...cors, 'x-request-id': id });
  // Unless its preflight succeeds, a page never gets to read the refusal.
  if (method === 'OPTIONS' && Object.keys(cors).length > 0) void reply.status(204).send();
  else sendProblem(reply, new Problem('malformed-request', 'The URL cannot be read. Check it.'));
}

/** Node's parser gave up, so there is only a socket to answer on, and the bytes that came last. */
export function refuseBrokenHttp(
  { code, rawPacket }: NodeJS.ErrnoException & { rawPacket?: unknown },
  socket: Socket,
  origins: readonly string[],
): void {
  const detail =
    code === 'ERR_HTTP_REQUEST_TIMEOUT'
      ? `The request did not arrive whole within ${LONGEST_ARRIVAL_MS / 1000} seconds. Send it again.`
      : 'The request is not valid HTTP, or its URL and headers are over 16 KiB.';
  const body = JSON.stringify(documentOf(new Problem('malformed-request', detail)));
  const origin = /\r\norigin: *(\S+)/i.exec(String(rawPacket))?.[1];
  const head = Object.entries({
    connection: 'close',
    'x-request-id': randomUUID(),
    'content-type': 'application/problem+json',
    'content-length': body.length,
    ...corsHeaders(origins, { origin }),
  }).map(([name, value]) => `${name}: ${value}\r\n`);
  if (socket.writable) socket.write(`HTTP/1.1 400 Bad Request\r\n${head.join('')}\r\n${body}`);
  socket.destroy();
}
