import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { refusal, type Refusal } from '#match';
import type { TournamentCommand } from '#tournament';
import type { Sender } from '../../callers/sender.js';
import { mayDirect } from '../access.js';
import type { Tournament } from '../dto/tournament.dto.js';
import { TournamentPresenter } from '../tournament-presenter.js';
import { TournamentWriter } from '../tournament-writer.js';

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
  ) {}

  async execute({ tournamentId, sender, order }: DirectTournament): Promise<Tournament | Refusal> {
    const directed = await this.writer.handle(tournamentId, sender, (tournament) =>
      mayDirect(tournament, sender.caller) ? order : NOT_YOURS,
    );
    return this.presenter.present(directed, sender.caller);
  }
}
