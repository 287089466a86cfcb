// The one listener of `gemfall dev`. It has the author's page and its routes, and hands every other
// request to the trial site.
import {
  createServer,
  type IncomingMessage,
  type RequestListener,
  type Server,
  ServerResponse,
} from 'node:http';
import type { Socket } from 'node:net';
import { fileURLToPath } from 'node:url';
import fastifyStatic from '@fastify/static';
import fastify, { type FastifyInstance } from 'fastify';
import { z } from 'zod';
import { GameFileError } from '#game-files';
import { check, jsonPointer } from '#match';
import { Arrival, documentOf, HEADERS, Problem, sendBrowserFile } from '#server';
import { UserError } from '../failure.js';
import { placeInBoard } from './board-stack.js';
import { whyNotTheAuthor } from './only-the-author.js';
import type { Trouble } from './protocol.js';
import { type Edition, type Reloader, troubleOf } from './reloader.js';
import type { TrialSite } from './trial-site.js';

const HOST = '127.0.0.1';
const AUTHORS_ROUTE = /^\/(\?|$|dev\/)/;
/** The longest match of the largest moves, as `check` may find one. */
const MOST_BODY_BYTES = 32 * 1024 * 1024;

/** Resolves once it listens. */
export async function listenForAuthor(
  port: number,
  reloader: Reloader,
  site: TrialSite,
): Promise<{ readonly url: string; close(): void }> {
  const app = fastify({
    bodyLimit: MOST_BODY_BYTES,
    forceCloseConnections: true,
    serverFactory: (authorsRoutes) => gateTo(authorsRoutes, site),
  });
  await addRoutes(app, reloader);
  const url = await app.listen({ port, host: HOST }).catch((error: unknown) => {
    throw new UserError(`Cannot listen on PORT ${port}: ${String(error)}. Set another PORT.`);
  });
  return { url, close: () => app.server.close().closeAllConnections() };
}

function gateTo(authorsRoutes: RequestListener, site: TrialSite): Server {
  const admit = (request: IncomingMessage, response: () => ServerResponse): boolean => {
    const why = whyNotTheAuthor(request);
    if (why !== null) refuse(response(), new Problem('forbidden', why));
    return why === null;
  };
  const handOn = (response: () => ServerResponse, event: string, ...args: unknown[]): void =>
    void site.server().then(
      (server) => server.emit(event, ...args),
      (error: unknown) =>
        refuse(response(), new Problem('unavailable', troubleOf(error).lines.join(' '))),
    );

  return createServer({ IncomingMessage: Arrival }, (request, response) => {
    // Otherwise another site could still show an image or run a script from here.
    response.setHeader('cross-origin-resource-policy', 'same-origin');
    if (!admit(request, () => response)) return;
    if (AUTHORS_ROUTE.test(request.url ?? '')) authorsRoutes(request, response);
    else handOn(() => response, 'request', request, response);
  }).on('upgrade', (request: IncomingMessage, socket: Socket, head: Buffer) => {
    socket.on('error', () => socket.destroy());
    const response = (): ServerResponse => {
      const made = new ServerResponse(request).on('finish', () => socket.end());
      made.assignSocket(socket);
      return made;
    };
    if (admit(request, response)) handOn(response, 'upgrade', request, socket, head);
  });
}

function refuse(response: ServerResponse, problem: Problem): void {
  const body = documentOf(problem);
  response.writeHead(body.status, { ...HEADERS.api, 'content-type': 'application/problem+json' });
  response.end(JSON.stringify(body));
}

const options = z.record(z.string(), z.unknown());
const seat = z.int().min(0).max(7);
const line = z.object({
  seats: z.int(),
  options,
  seed: z.string().min(1),
  moves: z.array(z.object({ seat, move: z.looseObject({ type: z.string() }) })),
});

/** A player's page, except that the seats' frames show this one. */
const PAGE_HEADERS = {
  ...HEADERS.client,
  'content-security-policy': HEADERS.client['content-security-policy'].replace(
    "frame-ancestors 'none'",
    "frame-ancestors 'self'; frame-src 'self'",
  ),
};

async function addRoutes(app: FastifyInstance, reloader: Reloader): Promise<void> {
  const edition = (): Edition => {
    if (reloader.edition) return reloader.edition;
    throw new GameFileError(['The game has not loaded yet.']);
  };
  const post = <Body>(
    route: string,
    schema: z.ZodType<Body>,
    answer: (body: Body) => unknown,
  ): void =>
    void app.post(`/dev/${route}`, async ({ body }, reply) => {
      const checked = check(schema, body);
      if ('value' in checked) return await answer(checked.value);
      const lines = checked.faults.map(({ path, detail }) => `${jsonPointer(path)} ${detail}`);
      return reply.status(422).send({ lines });
    });
  app.addHook('onRequest', async (_, reply) => void reply.headers(PAGE_HEADERS));
  app.setErrorHandler((error: Error & { statusCode?: number }, _, reply) =>
    reply.status(error.statusCode ?? 503).send(troubleOf(error)),
  );
  const root = new URL('dist/apps/dev-page', import.meta.resolve('gemfall/package.json'));
  await app.register(fastifyStatic, {
    root: fileURLToPath(root),
    prefix: '/dev/',
    wildcard: false,
  });
  app.get('/', (_, reply) => reply.sendFile('index.html'));

  app.get('/dev/status', (_, reply) => {
    const { raw } = reply.hijack();
    raw
      .writeHead(200, { ...HEADERS.api, 'content-type': 'text/event-stream' })
      .write('retry: 500\n\n');
    const listening = reloader.statuses.subscribe((status) =>
      raw.write(`data: ${JSON.stringify(status)}\n\n`),
    );
    raw.on('close', () => listening.unsubscribe());
  });
  app.get<{ Params: { file: string } }>('/dev/board/:hash/:file', ({ params }, reply) => {
    const file = edition().board?.files.get(params.file);
    if (file) sendBrowserFile(reply, file);
    else reply.callNotFound();
  });

  post('replay', line.extend({ at: z.int().min(0) }), (bookmark) =>
    edition().process.call('replay', bookmark),
  );
  post('choose', line.extend({ seat, level: z.string() }), (turn) =>
    edition().process.call('choose', turn),
  );
  post('check', z.object({ options }), (body) => (reloader.checkWith(body.options), {}));
  post(
    'locate',
    z.object({ message: z.string(), stack: z.string() }),
    ({ message, stack }): Trouble => {
      const { board } = edition();
      const place = board && placeInBoard(stack, board);
      return {
        lines: ['The board fails.', place === undefined ? message : `${place}: ${message}`],
      };
    },
  );
}
