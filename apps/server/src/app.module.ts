import { type DynamicModule, Module } from '@nestjs/common';
import { CqrsModule } from '@nestjs/cqrs';
import { DecksModule } from './decks/decks.module.js';
import { FeedModule } from './feed/feed.module.js';
import { GamesModule } from './games/games.module.js';
import { HttpModule } from './http/http.module.js';
import { ComputerModule } from './matches/computer/computer.module.js';
import { MatchesModule } from './matches/matches.module.js';
import { ModerationModule } from './moderation/moderation.module.js';
import { type Platform, PlatformModule } from './platform/platform.module.js';
import { PlayersModule } from './players/players.module.js';
import { RatingsModule } from './ratings/ratings.module.js';
import { SeeksModule } from './ratings/seeks/seeks.module.js';
import type { ReceiptSigner } from './receipts/receipt-signer.js';
import { ReceiptsModule } from './receipts/receipts.module.js';
import { SiteModule } from './site/site.module.js';
import { SocketModule } from './socket/socket.module.js';
import { TournamentsModule } from './tournaments/tournaments.module.js';
import { WebhooksModule } from './webhooks/webhooks.module.js';

@Module({
  imports: [
    // Every handler asks for the id of every event, and the default looks it up by reflection.
    CqrsModule.forRoot({ eventIdProvider: { getEventId: ({ name }) => name } }),
    HttpModule,
    SiteModule,
    GamesModule,
    PlayersModule,
    DecksModule,
    MatchesModule,
    SeeksModule,
    TournamentsModule,
    FeedModule,
    RatingsModule,
    ComputerModule,
    SocketModule,
    WebhooksModule,
    ModerationModule,
  ],
})
export class AppModule {
  static on(platform: Platform, signer: ReceiptSigner): DynamicModule {
    return { module: AppModule, imports: [PlatformModule.on(platform), ReceiptsModule.on(signer)] };
  }
}
