import { Injectable } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { Counter } from 'prom-client';
import type { WebSocket } from 'ws';
import { Background } from '#kernel';
import { addressOf } from '../callers/address.js';
import { Metrics } from '../platform/metrics.js';
import { STOPPING } from './closings.js';
import { readMessage } from './messages.js';
import { SessionServices } from './session-services.js';
import { Session } from './session.js';
import { Wire } from './wire.js';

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
    const wire = new Wire(socket, request.socket);
    const opener = { address: addressOf(request), requestId: request.id };
    const session = new Session(this.services, wire, opener);
    this.open.add(session);
    socket.on('message', (frame: Buffer, isBinary) => {
      if (wire.isOpen) void session.receive(readMessage(frame, isBinary));
    });
    socket.on('close', () => {
      session.release();
      this.open.delete(session);
      this.closed.inc({ reason: wire.closing?.reason ?? 'client' });
    });
    if (this.background.stopping.aborted) session.end(STOPPING);
  }
}
