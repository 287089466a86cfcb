import { Module } from '@nestjs/common';
import { DecksModule } from '../decks/decks.module.js';
import { PlayersModule } from '../players/players.module.js';
import { CatchUpPoll } from './catch-up-poll.js';
import { GiveTimeBackHandler, RunOutClockHandler } from './clocks/clock.commands.js';
import { DueMatches } from './clocks/due-matches.js';
import { Grace } from './clocks/grace.js';
import { Uptime } from './clocks/uptime.js';
import { CreateMatchHandler } from './commands/create-match.command.js';
import { CallOffMatchHandler, LeaveMatchHandler } from './commands/end-match.commands.js';
import { JoinMatchHandler } from './commands/join-match.command.js';
import { MakeMoveHandler } from './commands/make-move.command.js';
import { OfferDrawHandler } from './commands/offer-draw.command.js';
import { SeatComputerHandler } from './commands/seat-computer.command.js';
import { SeatDecks } from './commands/seating.js';
import { DealsController } from './deals.controller.js';
import { CommitToDealHandler, Deals } from './deals.js';
import { EventViewer } from './event-viewer.js';
import { MatchAnswers } from './match-answers.js';
import { MatchCommandsController } from './match-commands.controller.js';
import { MatchPresenter } from './match-presenter.js';
import { MatchQueriesController } from './match-queries.controller.js';
import { MatchQuota } from './match-quota.js';
import { MatchWriter } from './match-writer.js';
import { ListMatchesHandler } from './queries/list-matches.query.js';
import {
  ExportMatchHandler,
  ListEventsHandler,
  ReadReceiptHandler,
} from './queries/log.queries.js';
import {
  ReadInvitationHandler,
  ReadMatchHandler,
  ReadVersionHandler,
} from './queries/match.queries.js';
import { RatingChanges } from './rating-changes.js';
import { Offers } from './rematch/offers.js';
import { PlayAgainHandler } from './rematch/play-again.command.js';
import { ReadRematchHandler } from './rematch/read-rematch.query.js';
import {
  RematchCommandsController,
  RematchQueriesController,
} from './rematch/rematch.controller.js';
import { LogFollower } from './streams/log-follower.js';
import { EventStreams, StreamController } from './streams/stream.controller.js';
import { TournamentLinks } from './tournament-links.js';

@Module({
  imports: [PlayersModule, DecksModule],
  controllers: [
    MatchCommandsController,
    MatchQueriesController,
    RematchCommandsController,
    RematchQueriesController,
    DealsController,
    StreamController,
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
    OfferDrawHandler,
    SeatComputerHandler,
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
    Deals,
    CommitToDealHandler,
    EventStreams,
    LogFollower,
    DueMatches,
    Grace,
    Uptime,
    RunOutClockHandler,
    GiveTimeBackHandler,
  ],
  exports: [
    LogFollower,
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
