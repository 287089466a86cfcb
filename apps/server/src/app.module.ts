import { type DynamicModule, Module } from '@nestjs/common';
import { CqrsModule } from '@nestjs/cqrs';
import { ComputerModule } from './computer/computer.module.js';
import { DecksModule } from './decks/decks.module.js';
import { FeedModule } from './feed/feed.module.js';
import { GamesModule } from './games/games.module.js';
import { HealthController } from './health/health.controller.js';
import { MetricsController } from './health/metrics.controller.js';
import { LiveModule } from './live/live.module.js';
import { DealsModule } from './matches/deals/deals.module.js';
import { MatchesModule } from './matches/matches.module.js';
import { ModerationModule } from './moderation/moderation.module.js';
import { type Platform, PlatformModule } from './platform/platform.module.js';
import { PlayersModule } from './players/players.module.js';
import { RatingsModule } from './ratings/ratings.module.js';
import type { Notary } from './receipts/notary.js';
import { ReceiptsModule } from './receipts/receipts.module.js';
import { SeeksModule } from './seeks/seeks.module.js';
import { SocketModule } from './socket/socket.module.js';
import { StreamsModule } from './streams/streams.module.js';
import { SweeperModule } from './sweeper/sweeper.module.js';
import { TournamentsModule } from './tournaments/tournaments.module.js';
import { WebhooksModule } from './webhooks/webhooks.module.js';

@Module({
  imports: [
    // Every handler asks for the id of every event, and the default looks it up by reflection.
    CqrsModule.forRoot({ eventIdProvider: { getEventId: ({ name }) => name } }),
    GamesModule,
    PlayersModule,
    DecksModule,
    DealsModule,
    MatchesModule,
    SeeksModule,
    TournamentsModule,
    LiveModule,
    FeedModule,
    RatingsModule,
    StreamsModule,
    ComputerModule,
    SweeperModule,
    SocketModule,
    WebhooksModule,
    ModerationModule,
  ],
  controllers: [HealthController, MetricsController],
})
export class AppModule {
  static on(platform: Platform, notary: Notary): DynamicModule {
    return { module: AppModule, imports: [PlatformModule.on(platform), ReceiptsModule.on(notary)] };
  }
}
