import { Module } from '@nestjs/common';
import { CallersModule } from '../callers/callers.module.js';
import { LiveModule } from '../live/live.module.js';
import { PlayersModule } from '../players/players.module.js';
import { CreateMatchHandler } from './commands/create-match.command.js';
import { JoinMatchHandler } from './commands/join-match.command.js';
import { LeaveMatchHandler } from './commands/leave-match.command.js';
import { MakeMoveHandler } from './commands/make-move.command.js';
import { MatchQuota } from './commands/match-quota.js';
import { MatchAnswers } from './match-answers.js';
import { MatchCommandsController } from './match-commands.controller.js';
import { MatchPresenter } from './match-presenter.js';
import { MatchQueriesController } from './match-queries.controller.js';
import { MatchWriter } from './match-writer.js';
import { ExportMatchHandler } from './queries/export-match.query.js';
import { ListEventsHandler } from './queries/list-events.query.js';
import { ListMatchesHandler } from './queries/list-matches.query.js';
import { ReadMatchHandler } from './queries/read-match.query.js';
import { ReadVersionHandler } from './queries/read-version.query.js';

@Module({
  imports: [CallersModule, PlayersModule, LiveModule],
  controllers: [MatchCommandsController, MatchQueriesController],
  providers: [
    MatchWriter,
    MatchPresenter,
    MatchAnswers,
    MatchQuota,
    CreateMatchHandler,
    JoinMatchHandler,
    MakeMoveHandler,
    LeaveMatchHandler,
    ReadMatchHandler,
    ListMatchesHandler,
    ListEventsHandler,
    ReadVersionHandler,
    ExportMatchHandler,
  ],
  exports: [MatchWriter, MatchPresenter],
})
export class MatchesModule {}
