import websocket from '@fastify/websocket';
import { Inject, Injectable, type OnModuleInit } from '@nestjs/common';
import { HttpAdapterHost } from '@nestjs/core';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { Counter } from 'prom-client';
import type { WebSocket } from 'ws';
import { Background } from '#kernel';
import { RateLimits } from '../http/caller.guard.js';
import { addressOf } from '../http/caller.js';
import { MOST_BODY_BYTES } from '../http/json-body.js';
import { ProblemFilter, sendProblem } from '../http/problem.filter.js';
import { Problem } from '../http/problem.js';
import { SOCKET_ROUTE } from '../http/upgrades.js';
import { Metrics } from '../platform/metrics.js';
import { type Settings, SETTINGS } from '../platform/settings.js';
import { SessionServices } from './message-handler.js';
import { readMessage, STOPPING } from './messages.js';
import { Session } from './session.js';
import { SocketWriter } from './socket-writer.js';

/** The sockets that are open on this server. */
@Injectable()
export class Sessions {
  private readonly open = new Set<Session>();
  private readonly closed: Counter<'reason'>;

  constructor(
    private readonly services: SessionServices,
    private readonly background: Background,
    metrics: Metrics,
  ) {
    background.stopping.addEventListener('abort', () => {
      for (const session of this.open) session.end(STOPPING);
    });
    metrics.gauge('gemfall_open_sockets', 'Sockets open on this server.', () => this.count);
    metrics.gauge(
      'gemfall_socket_watches',
      'Matches followed, summed over the sockets of this server.',
      () => services.watchers.carried.size,
    );
    this.closed = new Counter({
      name: 'gemfall_sockets_closed_total',
      help: 'Sockets that have closed, by the reason that the server gave, or else `client`.',
      labelNames: ['reason'],
      registers: [metrics.registry],
    });
  }

  get count(): number {
    return this.open.size;
  }

  start(socket: WebSocket, request: FastifyRequest): void {
    const connection = request.socket;
    const writer = new SocketWriter(socket, connection);
    const opener = { address: addressOf(request), requestId: request.id };
    const session = new Session(this.services, writer, opener);
    this.open.add(session);
    // This takes the place of the plugin's listener, which would keep the request and its reply alive.
    // `ws` has already sent the close code for a frame that is too large or broken.
    socket.removeAllListeners('error').on('error', () => connection.destroySoon());
    socket.on('message', (frame: Buffer, isBinary) => {
      if (writer.isOpen) void session.receive(readMessage(frame, isBinary));
    });
    socket.on('close', () => {
      session.release();
      this.open.delete(session);
      this.closed.inc({ reason: writer.closing?.reason ?? 'client' });
    });
    if (this.background.stopping.aborted) session.end(STOPPING);
  }
}

const MOST_SOCKETS = 20_000;
/** Room for the largest body of a move, and for the fields around it. */
const MOST_MESSAGE_BYTES = MOST_BODY_BYTES + 4096;

/** `GET /v1/socket`. It is Fastify's own route, because a controller cannot answer with an upgrade. */
@Injectable()
export class SocketRoute implements OnModuleInit {
  constructor(
    private readonly http: HttpAdapterHost,
    private readonly sessions: Sessions,
    private readonly limits: RateLimits,
    private readonly problems: ProblemFilter,
    @Inject(SETTINGS) private readonly settings: Settings,
  ) {}

  onModuleInit(): void {
    // In a scope of its own, so that the plugin's hooks cost the other routes nothing.
    void this.http.httpAdapter.getInstance<FastifyInstance>().register(async (scope) => {
      await scope.register(websocket, {
        options: {
          maxPayload: MOST_MESSAGE_BYTES,
          perMessageDeflate: false,
          clientTracking: false,
        },
        // Sessions close themselves, once their moves are answered.
        preClose: (done) => done(),
      });
      scope.route({
        method: 'GET',
        url: SOCKET_ROUTE,
        preHandler: async (request, reply) => {
          await this.admit(request);
          // `ws` answers the upgrade itself, and Node would keep this response for the socket's life.
          if (request.ws) reply.raw.detachSocket(request.socket);
        },
        wsHandler: (socket, request) => this.sessions.start(socket, request),
        handler: (_request, reply) =>
          sendProblem(reply.header('upgrade', 'websocket'), noUpgrade()),
        errorHandler: (error, { id }, reply) =>
          sendProblem(reply, this.problems.explain(error, id)),
      });
    });
  }

  private async admit(request: FastifyRequest): Promise<void> {
    await this.limits.countRequest({ id: addressOf(request) });
    if (this.sessions.count >= MOST_SOCKETS)
      throw new Problem('unavailable', 'This server can hold no more sockets. Try again shortly.');
    if (request.ws && !this.allowsOrigin(request)) {
      throw new Problem(
        'forbidden',
        'Pages of that origin may not call this server. Add it to GEMFALL_CORS_ORIGINS or, behind a proxy, pass the Host header on.',
      );
    }
  }

  /** A browser does not apply CORS to a socket, so the server does. */
  private allowsOrigin({ headers }: FastifyRequest): boolean {
    const { origin, host, 'x-forwarded-host': forwarded } = headers;
    const allowed = this.settings.GEMFALL_CORS_ORIGINS;
    if (origin === undefined || allowed.includes('*') || allowed.includes(origin)) return true;
    if (!URL.canParse(origin)) return false;
    const page = new URL(origin);
    // A proxy may drop the port. No page can set either header.
    return [host, forwarded].some((asked) => asked === page.host || asked === page.hostname);
  }
}

function noUpgrade(): Problem {
  return new Problem(
    'upgrade-required',
    'Open this route as a WebSocket. If you did, a proxy has dropped the Upgrade and Connection headers.',
  );
}
