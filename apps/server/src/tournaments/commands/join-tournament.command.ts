import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { TournamentLog } from '#event-store';
import { isRefusal, refusal, type Refusal, Rulebook } from '#match';
import type { TournamentCommand } from '#tournament';
import type { Sender } from '../../callers/sender.js';
import { readable } from '../access.js';
import type { TournamentEntry } from '../dto/requests.dto.js';
import type { Tournament } from '../dto/tournament.dto.js';
import { ENTERED } from '../limits.js';
import { TournamentPresenter } from '../tournament-presenter.js';
import { TournamentWriter } from '../tournament-writer.js';
import { Admission } from './admission.js';

const NOT_LOADED = refusal(
  'unavailable',
  "This server has not loaded the tournament's game. Ask the operator to load it.",
);

export class JoinTournament extends Command<Tournament | Refusal> {
  constructor(
    readonly tournamentId: string,
    readonly sender: Sender,
    readonly entry: TournamentEntry,
  ) {
    super();
  }
}

@CommandHandler(JoinTournament)
export class JoinTournamentHandler implements ICommandHandler<JoinTournament> {
  constructor(
    private readonly log: TournamentLog,
    private readonly rulebook: Rulebook,
    private readonly admission: Admission,
    private readonly writer: TournamentWriter,
    private readonly presenter: TournamentPresenter,
  ) {}

  async execute(command: JoinTournament): Promise<Tournament | Refusal> {
    const { tournamentId, sender } = command;
    // A plan never changes, so the deck can be checked against it before the lock is taken.
    const entry = await this.entryFor(command);
    const joined = await this.writer.handle(tournamentId, sender, () => entry, ENTERED);
    return this.presenter.present(joined, sender.caller);
  }

  private async entryFor(command: JoinTournament): Promise<TournamentCommand | Refusal> {
    const { caller } = command.sender;
    const found = readable(await this.log.find(command.tournamentId), caller);
    if (isRefusal(found)) return found;
    const { plan } = found.state;
    const game = this.rulebook.named(plan.game);
    if (!game) return NOT_LOADED;
    const { deck } = command.entry;
    return this.admission.entry(game, plan.options, { playerId: caller.id, deck });
  }
}
