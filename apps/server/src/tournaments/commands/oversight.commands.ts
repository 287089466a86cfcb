import { Command, CommandHandler, EventBus, type ICommandHandler } from '@nestjs/cqrs';
import { Database } from '#database';
import { TournamentLog } from '#event-store';
import { refusal, type Refusal } from '#match';
import type { TournamentCommand } from '#tournament';
import type { Operator } from '../../http/caller.js';
import type { Sender } from '../../http/sender.js';
import { TournamentChanged } from '../../platform/bus-events.js';
import { OfferedGames } from '../../platform/offered-games.js';
import { mayDirect, NO_SUCH_TOURNAMENT } from '../access.js';
import { TournamentPresenter } from '../tournament-presenter.js';
import { TournamentWriter } from '../tournament-writer.js';
import type { Tournament } from '../tournament.dto.js';

const NOT_YOURS = refusal(
  'forbidden',
  'Only its organiser, or the operator, may do that to a tournament.',
);

/**
 * The organiser, or the operator, starts or cancels a tournament, or removes an entrant. A cancelled
 * tournament's matches are played out, or cancelling would be a way out of a rated loss.
 */
export class DirectTournament extends Command<Tournament | Refusal> {
  constructor(
    readonly tournamentId: string,
    readonly sender: Sender,
    readonly order: Extract<TournamentCommand, { type: 'start' | 'cancel' | 'withdraw' }>,
  ) {
    super();
  }
}

@CommandHandler(DirectTournament)
export class DirectTournamentHandler implements ICommandHandler<DirectTournament> {
  constructor(
    private readonly writer: TournamentWriter,
    private readonly presenter: TournamentPresenter,
    private readonly offered: OfferedGames,
  ) {}

  async execute({ tournamentId, sender, order }: DirectTournament): Promise<Tournament | Refusal> {
    const directed = await this.writer.handle(tournamentId, sender, (tournament) => {
      if (!mayDirect(tournament, sender.caller)) return NOT_YOURS;
      if (order.type !== 'start') return order;
      return this.offered.refusalIfOff(tournament.plan.game) ?? order;
    });
    return this.presenter.present(directed, sender.caller);
  }
}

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
