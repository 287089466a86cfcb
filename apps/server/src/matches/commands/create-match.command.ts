import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { callGame } from '#event-store';
import { invalidField, isRefusal, type Match, playerIn, type Refusal, playersAt } from '#match';
import type { Caller } from '../../http/caller.js';
import type { Sender } from '../../http/sender.js';
import { OfferedGames } from '../../platform/offered-games.js';
import { PlayerNames } from '../../players/player-names.js';
import { timingOf } from '../clocks/timing.js';
import { Deals } from '../deals.js';
import { firstStep, optionsFor } from '../first-step.js';
import { MatchWriter, type NewStep } from '../match-writer.js';
import type { NewMatch } from '../requests.dto.js';
import { type Place, placesFor, SeatDecks } from './seating.js';

const USUAL_TURN_SECONDS = 86_400;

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
    private readonly offered: OfferedGames,
  ) {}

  execute({ request, sender: { caller, key } }: CreateMatch): Promise<Match | Refusal> {
    return this.writer.create(key, () => this.decide(request, caller));
  }

  private async decide(request: NewMatch, caller: Caller): Promise<NewStep | Refusal> {
    const game = this.offered.named(request.game);
    if (!game) return this.offered.noSuchGame();
    if (request.deal !== undefined && request.seed !== undefined)
      return invalidField('seed', 'must be left out when deal is sent: a deal has its own');

    const timing = timingOf(request, USUAL_TURN_SECONDS);
    if (isRefusal(timing)) return timing;
    const places = placesFor(game, request, caller);
    if (isRefusal(places)) return places;
    const options = await callGame({ game }, () => optionsFor(game, request.options ?? {}));
    if (isRefusal(options)) return options;
    const stranger = await this.strangerIn(places, caller);
    if (stranger) return stranger;

    const admitsAny = game.decks?.admitsAny(options.value) ?? false;
    const loadouts = await this.decks.atCreation(game, places, { caller, admitsAny });
    if (isRefusal(loadouts)) return loadouts;
    const deal = await this.deals.askedFor(request, caller);
    if (isRefusal(deal)) return deal;

    const seats = places.map(({ occupant }) => occupant);
    const invitation = caller.type === 'player' && playersAt({ seats }).length > 1;
    const { seat, visibility, label, seed, entropy } = request;
    const terms = {
      seats,
      seat,
      invitation,
      loadouts,
      visibility,
      label,
      seed,
      entropy,
      ...timing,
    };
    return {
      step: await callGame({ game }, () =>
        firstStep(game, { ...terms, options: options.value }, deal),
      ),
      entrant: caller.type === 'player' ? caller.id : undefined,
      alongside: deal && ((transaction) => this.deals.spend(transaction, deal)),
    };
  }

  /** Refuses a seat that is given to an id that is nobody's, or an erased player's. */
  private async strangerIn(places: readonly Place[], caller: Caller): Promise<Refusal | null> {
    for (const { occupant, prefix } of places) {
      const id = playerIn(occupant);
      if (id !== null && id !== caller.id && !(await this.names.exists(id))) {
        return invalidField(`${prefix}id`, "is not any player's id");
      }
    }
    return null;
  }
}
