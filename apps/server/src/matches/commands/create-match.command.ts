import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { NIL } from 'uuid';
import { callGame } from '#event-store';
import {
  invalidField,
  isRefusal,
  type Match,
  playerIn,
  type Refusal,
  Rulebook,
  SEATS,
} from '#match';
import type { Sender } from '../../callers/sender.js';
import { Deals } from '../../deals/deals.js';
import { noSuchGame } from '../../games/game-id.js';
import { PlayerNames } from '../../players/player-names.js';
import type { NewMatch } from '../dto/new-match.dto.js';
import { firstStep } from '../first-step.js';
import { MatchWriter } from '../match-writer.js';
import { optionsFor } from './match-options.js';
import { decksAskedIn, SeatDecks } from './seat-decks.js';
import { type Seating, seatingFor } from './seating.js';

export class CreateMatch extends Command<Match | Refusal> {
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
    private readonly decks: SeatDecks,
    private readonly deals: Deals,
    private readonly names: PlayerNames,
    private readonly rulebook: Rulebook,
  ) {}

  async execute({ request, sender }: CreateMatch): Promise<Match | Refusal> {
    const game = this.rulebook.named(request.game);
    if (!game) return noSuchGame(this.rulebook);
    if (request.deal !== undefined && request.seed !== undefined) {
      return invalidField('seed', 'must be left out when deal is sent: a deal has its own');
    }
    const seating = seatingFor(game, request, sender.caller);
    if (isRefusal(seating)) return seating;
    const options = await callGame({ game }, () => optionsFor(game, request.options ?? {}));
    if (isRefusal(options)) return options;
    const stranger = await this.strangerIn(seating, sender);
    if (stranger) return this.writer.repeatOr(NIL, sender.key, stranger);

    const admitsAny = game.decks?.admitsAny(options.value) ?? false;
    const asked = decksAskedIn(request, seating, { caller: sender.caller, admitsAny });
    const loadouts = await this.decks.atCreation(game, asked);
    // A copy of a request that took effect is answered, even if its saved deck has gone since.
    if (isRefusal(loadouts)) return this.writer.repeatOr(NIL, sender.key, loadouts);

    const deal = await this.deals.askedFor(request, sender.caller);
    if (isRefusal(deal)) return this.writer.repeatOr(NIL, sender.key, deal);

    const { seats, invitation } = seating;
    const { visibility, turnSeconds, label, seed, entropy } = request;
    const terms = { seats, invitation, loadouts, visibility, turnSeconds, label, seed, entropy };
    const step = await callGame({ game }, () =>
      firstStep(game, { ...terms, options: options.value }, deal),
    );
    const entrant = sender.caller.type === 'player' ? sender.caller.id : undefined;
    const begun = await this.writer.begin(step, sender.key, { entrant, deal });
    if (isRefusal(begun)) return this.writer.repeatOr(NIL, sender.key, begun);
    return begun ? step.match : this.writer.repeatOr(step.match.id, sender.key);
  }

  /** Refuses a seat that is given to an id that is nobody's, or an erased player's. */
  private async strangerIn(
    { seats, fields }: Seating,
    { caller }: Sender,
  ): Promise<Refusal | null> {
    for (const seat of SEATS) {
      const id = playerIn(seats[seat]);
      if (id !== null && id !== caller.id && !(await this.names.exists(id))) {
        return invalidField(`${fields[seat]}.id`, "is not any player's id");
      }
    }
    return null;
  }
}
