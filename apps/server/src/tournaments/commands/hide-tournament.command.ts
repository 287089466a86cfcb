import { Command, CommandHandler, EventBus, type ICommandHandler } from '@nestjs/cqrs';
import { Database } from '#database';
import { TournamentLog } from '#event-store';
import type { Refusal } from '#match';
import { TournamentChanged } from '../../bus/tournament-changed.js';
import type { Operator } from '../../callers/caller.js';
import { NO_SUCH_TOURNAMENT } from '../access.js';
import type { Tournament } from '../dto/tournament.dto.js';
import { TournamentPresenter } from '../tournament-presenter.js';

/** Hides a tournament, or shows it again. Its log is untouched, and it goes on. */
export class HideTournament extends Command<Tournament | Refusal> {
  constructor(
    readonly tournamentId: string,
    readonly operator: Operator,
    readonly hidden: boolean,
  ) {
    super();
  }
}

@CommandHandler(HideTournament)
export class HideTournamentHandler implements ICommandHandler<HideTournament> {
  constructor(
    private readonly database: Database,
    private readonly log: TournamentLog,
    private readonly presenter: TournamentPresenter,
    private readonly events: EventBus,
  ) {}

  async execute({ tournamentId, operator, hidden }: HideTournament): Promise<Tournament | Refusal> {
    const found = await this.log.find(tournamentId);
    if (!found) return NO_SUCH_TOURNAMENT;
    const { hiddenTournament } = this.database.prisma;
    await (hidden
      ? hiddenTournament.createMany({ data: { tournamentId }, skipDuplicates: true })
      : hiddenTournament.deleteMany({ where: { tournamentId } }));
    // Every held wait reads again, and so learns if it has lost its access.
    this.events.publish(new TournamentChanged(tournamentId));
    return this.presenter.present({ ...found, hidden }, operator);
  }
}
