import { Module } from '@nestjs/common';
import { FeedModule } from '../feed/feed.module.js';
import { MatchesModule } from '../matches/matches.module.js';
import { PlayersModule } from '../players/players.module.js';
import { CreateTournamentHandler } from './commands/create-tournament.command.js';
import {
  EntryChecker,
  JoinTournamentHandler,
  WithdrawFromTournamentHandler,
} from './commands/entry.commands.js';
import { DirectTournamentHandler, HideTournamentHandler } from './commands/oversight.commands.js';
import { ExportTournamentHandler } from './queries/export-tournament.query.js';
import { ListTournamentsHandler } from './queries/list-tournaments.query.js';
import {
  ListTournamentEventsHandler,
  ReadTournamentHandler,
  ReadTournamentInvitationHandler,
} from './queries/tournament.queries.js';
import { BarredEntrants, DueTournaments } from './saga/due-tournaments.js';
import { EndDesertedMatchHandler } from './saga/end-deserted-match.command.js';
import { MatchStarter } from './saga/match-starter.js';
import { RecordResultsHandler } from './saga/record-results.command.js';
import { RemoveFromTournamentsHandler } from './saga/remove-player.command.js';
import { ResultsReactor } from './saga/results.reactor.js';
import { StartOwedMatchesHandler } from './saga/start-owed-matches.command.js';
import { TournamentCommandsController } from './tournament-commands.controller.js';
import { TournamentPresenter } from './tournament-presenter.js';
import { TournamentQueriesController } from './tournament-queries.controller.js';
import { TournamentWriter } from './tournament-writer.js';

@Module({
  imports: [FeedModule, MatchesModule, PlayersModule],
  controllers: [TournamentCommandsController, TournamentQueriesController],
  providers: [
    TournamentWriter,
    TournamentPresenter,
    EntryChecker,
    CreateTournamentHandler,
    JoinTournamentHandler,
    WithdrawFromTournamentHandler,
    DirectTournamentHandler,
    HideTournamentHandler,
    ReadTournamentHandler,
    ReadTournamentInvitationHandler,
    ListTournamentsHandler,
    ListTournamentEventsHandler,
    ExportTournamentHandler,
    MatchStarter,
    ResultsReactor,
    RecordResultsHandler,
    StartOwedMatchesHandler,
    EndDesertedMatchHandler,
    RemoveFromTournamentsHandler,
    DueTournaments,
    BarredEntrants,
  ],
})
export class TournamentsModule {}
