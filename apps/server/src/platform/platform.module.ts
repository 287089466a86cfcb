import { type DynamicModule, Module } from '@nestjs/common';
import { Database } from '#database';
import { FeedReader, MatchLog, TournamentLog } from '#event-store';
import { Background, Topics } from '#kernel';
import { Rulebook } from '#match';
import { DatabaseHealth } from './database-health.js';
import { Failures, FaultLog } from './failures.js';
import { type Log, LOG } from './log.js';
import { Metrics } from './metrics.js';
import { OfferedGames } from './offered-games.js';
import { OutageLog } from './outage-log.js';
import { Pruner } from './pruner.js';
import { Relay } from './relay.js';
import { type Settings, SETTINGS } from './settings.js';

/** What exists before the application does. */
export interface Platform {
  readonly settings: Settings;
  readonly log: Log;
  readonly database: Database;
  readonly rulebook: Rulebook;
  readonly offered: OfferedGames;
}

/** Offers the platform, and the libraries built on it, to every feature. */
@Module({})
export class PlatformModule {
  static on({ settings, log, database, rulebook, offered }: Platform): DynamicModule {
    const providers = [
      { provide: SETTINGS, useValue: settings },
      { provide: LOG, useValue: log },
      { provide: Database, useValue: database },
      { provide: Rulebook, useValue: rulebook },
      { provide: OfferedGames, useValue: offered },
      { provide: MatchLog, useValue: new MatchLog(database, rulebook) },
      { provide: TournamentLog, useValue: new TournamentLog(database) },
      { provide: FeedReader, useValue: new FeedReader(database) },
      {
        provide: Background,
        inject: [Failures],
        useFactory: (failures: Failures) =>
          new Background((error, task) => failures.report(error, { task })),
      },
      Topics,
      Failures,
      Relay,
      Pruner,
      Metrics,
      OutageLog,
      FaultLog,
      DatabaseHealth,
    ];
    return { module: PlatformModule, global: true, providers, exports: providers };
  }
}
