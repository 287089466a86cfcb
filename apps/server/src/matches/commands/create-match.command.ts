import { randomBytes } from 'node:crypto';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { v7 as timeOrderedUuid } from 'uuid';
import { gameNamed } from '#games';
import { create, type Match, type Plan, playerIn, SEATS } from '#match';
import { Problem } from '../../http/problem.js';
import { PlayerNames } from '../../players/player-names.js';
import type { NewMatch } from '../dto/new-match.dto.js';
import { MatchWriter } from '../match-writer.js';
import type { Sender } from '../sender.js';
import { checked } from './checked.js';
import { MatchQuota } from './match-quota.js';
import { type Seating, seatingFor } from './seating.js';

const DAY_SECONDS = 86_400;

export class CreateMatch extends Command<Match> {
  constructor(
    readonly request: NewMatch,
    readonly sender: Sender,
  ) {
    super();
  }
}

@CommandHandler(CreateMatch)
export class CreateMatchHandler implements ICommandHandler<CreateMatch> {
  constructor(
    private readonly writer: MatchWriter,
    private readonly quota: MatchQuota,
    private readonly names: PlayerNames,
  ) {}

  async execute({ request, sender }: CreateMatch): Promise<Match> {
    const game = gameNamed(request.game);
    if (!game) throw Problem.invalidField('game', 'must be a game that GET /v1/games lists');
    const seating = seatingFor(game, request, sender.caller);
    const options = checked(game.schemas.options, request.options ?? {}, ['options']);
    await this.requirePlayers(seating);

    const plan: Plan = {
      // Ids in time order keep new rows together in every index.
      id: timeOrderedUuid(),
      seats: seating.seats,
      invitation: seating.invitation,
      options,
      visibility: request.visibility ?? 'private',
      turnSeconds: request.turnSeconds ?? DAY_SECONDS,
      label: request.label ?? null,
      seed: request.seed ?? randomBytes(32).toString('hex'),
      seedChosen: request.seed !== undefined,
    };
    const refusal = await this.quota.refusalFor(sender.caller);
    if (refusal) return this.writer.repeatOr(refusal, plan.id, sender.key);
    return this.writer.begin(create(game, plan, Date.now()), sender.key);
  }

  private async requirePlayers({ seats, fields }: Seating): Promise<void> {
    for (const seat of SEATS) {
      const id = playerIn(seats[seat]);
      if (id !== null && !(await this.names.of([id])).has(id)) {
        throw Problem.invalidField(`${fields[seat]}.id`, "is not any player's id");
      }
    }
  }
}
