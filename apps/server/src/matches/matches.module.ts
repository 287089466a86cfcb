import { Module } from '@nestjs/common';
import { CallersModule } from '../callers/callers.module.js';
import { DecksModule } from '../decks/decks.module.js';
import { LiveModule } from '../live/live.module.js';
import { PlayersModule } from '../players/players.module.js';
import { CatchUpPoll } from './catch-up-poll.js';
import { CallOffMatchHandler } from './commands/call-off-match.command.js';
import { CreateMatchHandler } from './commands/create-match.command.js';
import { JoinMatchHandler } from './commands/join-match.command.js';
import { LeaveMatchHandler } from './commands/leave-match.command.js';
import { MakeMoveHandler } from './commands/make-move.command.js';
import { MatchQuota } from './commands/match-quota.js';
import { SeatDecks } from './commands/seat-decks.js';
import { DealsModule } from './deals/deals.module.js';
import { EventViewer } from './event-viewer.js';
import { MatchAnswers } from './match-answers.js';
import { MatchCommandsController } from './match-commands.controller.js';
import { MatchPresenter } from './match-presenter.js';
import { MatchQueriesController } from './match-queries.controller.js';
import { MatchWriter } from './match-writer.js';
import { ExportMatchHandler } from './queries/export-match.query.js';
import { ListEventsHandler } from './queries/list-events.query.js';
import { ListMatchesHandler } from './queries/list-matches.query.js';
import { ReadInvitationHandler } from './queries/read-invitation.query.js';
import { ReadMatchHandler } from './queries/read-match.query.js';
import { ReadReceiptHandler } from './queries/read-receipt.query.js';
import { ReadVersionHandler } from './queries/read-version.query.js';
import { RatingChanges } from './rating-changes.js';
import { Offers } from './rematch/offers.js';
import { PlayAgainHandler } from './rematch/play-again.command.js';
import { ReadRematchHandler } from './rematch/read-rematch.query.js';
import {
  RematchCommandsController,
  RematchQueriesController,
} from './rematch/rematch.controller.js';
import { TournamentLinks } from './tournament-links.js';

@Module({
  imports: [CallersModule, PlayersModule, DealsModule, DecksModule, LiveModule],
  controllers: [
    MatchCommandsController,
    MatchQueriesController,
    RematchCommandsController,
    RematchQueriesController,
  ],
  providers: [
    CatchUpPoll,
    MatchWriter,
    MatchPresenter,
    MatchAnswers,
    EventViewer,
    RatingChanges,
    MatchQuota,
    SeatDecks,
    TournamentLinks,
    CreateMatchHandler,
    JoinMatchHandler,
    MakeMoveHandler,
    LeaveMatchHandler,
    CallOffMatchHandler,
    ReadMatchHandler,
    ReadInvitationHandler,
    ListMatchesHandler,
    ListEventsHandler,
    ReadVersionHandler,
    ExportMatchHandler,
    ReadReceiptHandler,
    Offers,
    PlayAgainHandler,
    ReadRematchHandler,
  ],
  exports: [
    EventViewer,
    MatchAnswers,
    SeatDecks,
    MatchQuota,
    MatchWriter,
    MatchPresenter,
    TournamentLinks,
  ],
})
export class MatchesModule {}
