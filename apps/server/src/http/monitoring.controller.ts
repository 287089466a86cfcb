import { Controller, Get, Res } from '@nestjs/common';
import { ApiProduces } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { collectDefaultMetrics } from 'prom-client';
import { Database } from '#database';
import { MatchLog } from '#event-store';
import { DatabaseHealth } from '../platform/database-health.js';
import { Metrics } from '../platform/metrics.js';
import { ANYONE } from './caller.js';
import { OneOf } from './fields.js';
import { Problem } from './problem.js';
import { Route } from './route.js';
import { Watchers } from './watchers.js';

/** How long a server is not ready after the database has failed a request. */
const UNREADY_MS = 2000;

class Health {
  @OneOf(['ok']) declare status: 'ok';
}

@Controller('health')
export class HealthController {
  constructor(
    private readonly matches: MatchLog,
    private readonly health: DatabaseHealth,
  ) {}

  @Get('live')
  @Route({ summary: 'Check that the process answers', callers: ANYONE, answer: Health })
  checkLive(): Health {
    return { status: 'ok' };
  }

  @Get('ready')
  @Route({ summary: 'Check that the database answers too', callers: ANYONE, answer: Health })
  async checkReady(): Promise<Health> {
    await this.matches.probe();
    // A probe stores nothing, so it cannot tell of a full disk.
    if (Date.now() - this.health.lastFailedAt < UNREADY_MS)
      throw new Problem('unavailable', 'The database is failing requests. Try again shortly.');
    return { status: 'ok' };
  }
}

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
      () => prisma.match.count({ where: { status: 'playing', computerToMove: true } }),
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
