import { Controller, Get, Res } from '@nestjs/common';
import { ApiProduces } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { collectDefaultMetrics } from 'prom-client';
import { Database } from '#database';
import { Route } from '../callers/route.js';
import { Watchers } from '../live/watchers.js';
import { Metrics } from '../platform/metrics.js';

@Controller('metrics')
export class MetricsController {
  constructor(
    private readonly metrics: Metrics,
    { prisma }: Database,
    watchers: Watchers,
  ) {
    collectDefaultMetrics({ register: metrics.registry });
    metrics.gauge(
      'gemfall_open_streams',
      'Streams, waits and greeted sockets open on this server.',
      () => watchers.connections.size,
    );
    metrics.gauge(
      'gemfall_computer_backlog',
      'Matches in which a computer is to move, on all servers.',
      () =>
        prisma.match.count({
          where: {
            status: 'playing',
            OR: [
              { toMove0: true, player0: null },
              { toMove1: true, player1: null },
            ],
          },
        }),
    );
    metrics.gauge('gemfall_webhook_backlog', 'Deliveries that are pending, on all servers.', () =>
      prisma.webhookDelivery.count({ where: { nextAttemptAt: { not: null } } }),
    );
  }

  @Get()
  @ApiProduces('text/plain')
  @Route({
    summary: 'Read the Prometheus metrics',
    callers: ['operator'],
    answer: String,
    problems: ['forbidden'],
  })
  readMetrics(@Res({ passthrough: true }) reply: FastifyReply): Promise<string> {
    reply.type(this.metrics.registry.contentType);
    return this.metrics.registry.metrics();
  }
}
