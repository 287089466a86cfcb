import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { Refusal } from '#match';
import type { Sender } from '../../callers/sender.js';
import type { Tournament } from '../dto/tournament.dto.js';
import { TournamentPresenter } from '../tournament-presenter.js';
import { TournamentWriter } from '../tournament-writer.js';

/** The sender leaves. Any match that they are playing in it is then resigned for them. */
export class WithdrawFromTournament extends Command<Tournament | Refusal> {
  constructor(
    readonly tournamentId: string,
    readonly sender: Sender,
  ) {
    super();
  }
}

@CommandHandler(WithdrawFromTournament)
export class WithdrawFromTournamentHandler implements ICommandHandler<WithdrawFromTournament> {
  constructor(
    private readonly writer: TournamentWriter,
    private readonly presenter: TournamentPresenter,
  ) {}

  async execute({ tournamentId, sender }: WithdrawFromTournament): Promise<Tournament | Refusal> {
    const left = await this.writer.handle(tournamentId, sender, () => {
      return { type: 'withdraw', playerId: sender.caller.id, reason: 'withdrawn' };
    });
    return this.presenter.present(left, sender.caller);
  }
}
