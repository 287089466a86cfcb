import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { v7 as timeOrderedUuid } from 'uuid';
import { Database } from '#database';
import { callGame } from '#event-store';
import { invalidField, isRefusal, refusal, type Refusal, whyNoContest } from '#match';
import { create, decide, MOST_ENTRANTS, type TournamentEvent, tournamentFrom } from '#tournament';
import type { Sender } from '../../http/sender.js';
import { timingOf } from '../../matches/clocks/timing.js';
import { optionsFor } from '../../matches/first-step.js';
import { OfferedGames } from '../../platform/offered-games.js';
import { DEFAULT_TURN_SECONDS, type NewTournament } from '../requests.dto.js';
import { TournamentPresenter } from '../tournament-presenter.js';
import { TournamentWriter } from '../tournament-writer.js';
import type { Tournament } from '../tournament.dto.js';
import { EntryChecker } from './entry.commands.js';

const NOT_YOURS_TO_ENTER = refusal(
  'forbidden',
  'Only the operator sends players. Share the tournament, so that each can join it.',
);

/** Opens a tournament for entries. Its organiser is not entered. */
export class CreateTournament extends Command<Tournament | Refusal> {
  constructor(
    readonly request: NewTournament,
    readonly sender: Sender,
  ) {
    super();
  }
}

@CommandHandler(CreateTournament)
export class CreateTournamentHandler implements ICommandHandler<CreateTournament> {
  constructor(
    private readonly database: Database,
    private readonly offered: OfferedGames,
    private readonly entries: EntryChecker,
    private readonly writer: TournamentWriter,
    private readonly presenter: TournamentPresenter,
  ) {}

  async execute(command: CreateTournament): Promise<Tournament | Refusal> {
    const { sender } = command;
    const id = timeOrderedUuid();
    const events = (await this.refusalOfPlayers(command)) ?? (await this.firstEvents(id, command));
    return this.presenter.present(await this.writer.create(id, sender, events), sender.caller);
  }

  private async firstEvents(
    id: string,
    { request, sender: { caller } }: CreateTournament,
  ): Promise<TournamentEvent[] | Refusal> {
    const game = this.offered.named(request.game);
    if (!game) return this.offered.noSuchGame();
    const why = await callGame({ game }, () => whyNoContest(game, 2));
    if (why !== null)
      return invalidField(
        'game',
        `must set two seats against each other, as a tournament does, but ${game.id} ${why}`,
      );
    const timing = timingOf(request, DEFAULT_TURN_SECONDS);
    if (isRefusal(timing)) return timing;
    const options = await callGame({ game }, () => optionsFor(game, request.options ?? {}));
    if (isRefusal(options)) return options;
    const events = create({
      id,
      name: request.name,
      organiserId: caller.type === 'player' ? caller.id : null,
      game: game.id,
      format: request.format,
      rounds: request.rounds ?? null,
      matchesPerPairing: request.matchesPerPairing ?? 1,
      options: options.value,
      ...timing,
      visibility: request.visibility ?? 'public',
    });
    if (isRefusal(events)) return events;

    for (const playerId of request.players ?? []) {
      const entry = await this.entries.entry(game, options.value, { playerId });
      const joined = isRefusal(entry) ? entry : decide(tournamentFrom(events), entry);
      if (isRefusal(joined)) return joined;
      events.push(...joined);
    }
    return events;
  }

  private async refusalOfPlayers({ request, sender }: CreateTournament): Promise<Refusal | null> {
    const { players, format } = request;
    if (!players) return null;
    if (sender.caller.type !== 'operator') return NOT_YOURS_TO_ENTER;
    if (players.length > MOST_ENTRANTS[format])
      return invalidField('players', `must be at most ${MOST_ENTRANTS[format]} in this format`);

    const found = await this.database.prisma.player.findMany({
      where: { id: { in: players }, erasedAt: null },
      select: { id: true, suspendedAt: true },
    });
    for (const [index, id] of players.entries()) {
      const player = found.find((one) => one.id === id);
      const field = `players.${index}`;
      if (!player) return invalidField(field, "is not any player's id");
      if (player.suspendedAt) return invalidField(field, 'is suspended');
      if (players.indexOf(id) < index) return invalidField(field, 'is in the list twice');
    }
    return null;
  }
}
