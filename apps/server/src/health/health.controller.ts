import { Controller, Get } from '@nestjs/common';
import { Database } from '#database';
import { ANYONE } from '../callers/caller.js';
import { OneOf } from '../http/fields.js';
import { Route } from '../callers/route.js';

class Health {
  @OneOf(['ok']) declare status: 'ok';
}

@Controller('health')
export class HealthController {
  constructor(private readonly database: Database) {}

  @Get('live')
  @Route({ summary: 'Check that the process answers', callers: ANYONE, answer: Health })
  checkLive(): Health {
    return { status: 'ok' };
  }

  @Get('ready')
  @Route({ summary: 'Check that the database answers too', callers: ANYONE, answer: Health })
  async checkReady(): Promise<Health> {
    await this.database.pool.query('SELECT 1');
    return { status: 'ok' };
  }
}
