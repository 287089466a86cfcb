import { Module } from '@nestjs/common';
import { FeedModule } from '../feed/feed.module.js';
import { LiveModule } from '../live/live.module.js';
import { MatchesModule } from '../matches/matches.module.js';
import { PlayersModule } from '../players/players.module.js';
import { Admission } from './commands/admission.js';
import { CreateTournamentHandler } from './commands/create-tournament.command.js';
import { DirectTournamentHandler } from './commands/direct-tournament.command.js';
import { HideTournamentHandler } from './commands/hide-tournament.command.js';
import { JoinTournamentHandler } from './commands/join-tournament.command.js';
import { WithdrawFromTournamentHandler } from './commands/withdraw-from-tournament.command.js';
import { ExportTournamentHandler } from './queries/export-tournament.query.js';
import { ListTournamentEventsHandler } from './queries/list-tournament-events.query.js';
import { ListTournamentsHandler } from './queries/list-tournaments.query.js';
import { ReadTournamentInvitationHandler } from './queries/read-tournament-invitation.query.js';
import { ReadTournamentHandler } from './queries/read-tournament.query.js';
import { DueTournaments } from './saga/due-tournaments.js';
import { EndDesertedMatchHandler } from './saga/end-deserted-match.command.js';
import { MatchStarter } from './saga/match-starter.js';
import { RecordResultsHandler } from './saga/record-results.command.js';
import { BarredEntrants, RemoveFromTournamentsHandler } from './saga/remove-player.command.js';
import { ResultsReactor } from './saga/results.reactor.js';
import { StartOwedMatchesHandler } from './saga/start-owed-matches.command.js';
import { TournamentCommandsController } from './tournament-commands.controller.js';
import { TournamentPresenter } from './tournament-presenter.js';
import { TournamentQueriesController } from './tournament-queries.controller.js';
import { TournamentWriter } from './tournament-writer.js';

@Module({
  imports: [FeedModule, LiveModule, MatchesModule, PlayersModule],
  controllers: [TournamentCommandsController, TournamentQueriesController],
  providers: [
    TournamentWriter,
    TournamentPresenter,
    Admission,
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
