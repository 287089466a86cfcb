import { Injectable } from '@nestjs/common';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { TournamentLog } from '#event-store';
import { type Game, isRefusal, refusal, type Refusal } from '#match';
import type { TournamentCommand } from '#tournament';
import type { Sender } from '../../http/sender.js';
import { SeatDecks } from '../../matches/commands/seating.js';
import { OfferedGames } from '../../platform/offered-games.js';
import { ENTERED, readable } from '../access.js';
import type { TournamentEntry } from '../requests.dto.js';
import { TournamentPresenter } from '../tournament-presenter.js';
import { TournamentWriter } from '../tournament-writer.js';
import type { Tournament } from '../tournament.dto.js';

/** The checks on an entrant's deck, which a tournament cannot make by itself. */
@Injectable()
export class EntryChecker {
  constructor(private readonly decks: SeatDecks) {}

  /** A player's entry, with the deck written out, so that no later edit of a saved deck changes it. */
  async entry(
    game: Game,
    options: object,
    { playerId, deck }: { playerId: string; deck?: unknown },
  ): Promise<TournamentCommand | Refusal> {
    const rankedOnly = !game.decks?.admitsAny(options);
    const asked = { deck, field: 'deck', ownerId: playerId, rankedOnly };
    const loadout = await this.decks.admit(game, asked);
    return isRefusal(loadout) ? loadout : { type: 'join', playerId, loadout: loadout ?? undefined };
  }
}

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
    private readonly offered: OfferedGames,
    private readonly entries: EntryChecker,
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
    const game = this.offered.named(plan.game);
    if (!game) return this.offered.refusalIfOff(plan.game) ?? NOT_LOADED;
    const { deck } = command.entry;
    return this.entries.entry(game, plan.options, { playerId: caller.id, deck });
  }
}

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
