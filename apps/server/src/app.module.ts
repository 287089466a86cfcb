import { type DynamicModule, Module } from '@nestjs/common';
import { CqrsModule } from '@nestjs/cqrs';
import { ComputerModule } from './computer/computer.module.js';
import { GamesController } from './games/games.controller.js';
import { HealthController } from './health/health.controller.js';
import { MetricsController } from './health/metrics.controller.js';
import { LiveModule } from './live/live.module.js';
import { MatchesModule } from './matches/matches.module.js';
import { type Platform, PlatformModule } from './platform/platform.module.js';
import { PlayersModule } from './players/players.module.js';
import { SweeperModule } from './sweeper/sweeper.module.js';
import { WebhooksModule } from './webhooks/webhooks.module.js';

@Module({
  imports: [
    CqrsModule.forRoot(),
    PlayersModule,
    MatchesModule,
    LiveModule,
    ComputerModule,
    SweeperModule,
    WebhooksModule,
  ],
  controllers: [GamesController, HealthController, MetricsController],
})
export class AppModule {
  static on(platform: Platform): DynamicModule {
    return { module: AppModule, imports: [PlatformModule.on(platform)] };
  }
}
