import { Controller, Get } from '@nestjs/common';
import { MatchLog } from '#event-store';
import { ANYONE } from '../callers/caller.js';
import { Route } from '../callers/route.js';
import { OneOf } from '../http/fields.js';
import { Problem } from '../http/problem.js';
import { DatabaseHealth } from '../platform/database-health.js';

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
