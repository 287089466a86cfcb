import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { callGame, MatchLog } from '#event-store';
import {
  type Action,
  awaitedSeats,
  entropiesOf,
  hostOf,
  invalidField,
  isOver,
  isRefusal,
  type Match,
  playersAt,
  refusal,
  type Refusal,
  Rulebook,
  type Seat,
} from '#match';
import type { Sender } from '../../http/sender.js';
import { OfferedGames } from '../../platform/offered-games.js';
import { PlayerNames } from '../../players/player-names.js';
import { readable, seatOfCaller, seatToAct } from '../access.js';
import { Deals } from '../deals.js';
import { firstStep } from '../first-step.js';
import { type MatchCommand, MatchWriter, type NewStep } from '../match-writer.js';
import { MOST_OFFERS, Offers, sameTerms } from './offers.js';
import type { RematchRequest } from './rematch.dto.js';

const NO_MORE_OFFERS = refusal(
  'match-over',
  `This match has had ${MOST_OFFERS} offers of a rematch, which is the most. Create a new match.`,
);

const OPPONENT_GONE = refusal('match-over', 'An opponent has been deleted. Create a new match.');

// Taken in silence, it would be missing from the log, and its sender would cry foul.
const TOO_LATE = invalidField(
  'entropy',
  'is too late: you already have your seat in this rematch, or the offer is gone. Leave it out',
);

/** Offers a rematch, or accepts another player's offer. Its result is the new match. */
export class PlayAgain extends Command<Match | Refusal> {
  constructor(
    readonly matchId: string,
    readonly sender: Sender,
    readonly request: RematchRequest,
  ) {
    super();
  }
}

/** Does nothing to an offer that waits no longer for the caller. */
class AcceptOffer implements MatchCommand {
  constructor(
    readonly matchId: string,
    readonly sender: Sender,
    private readonly entropy: string | undefined,
  ) {}

  actionOn(offer: Match): Action | Refusal | null {
    const { sender, entropy } = this;
    const seat = seatOfCaller(offer, sender.caller) ?? -1;
    if (offer.progress.status === 'waiting' && awaitedSeats(offer).includes(seat))
      return { type: 'join', playerId: sender.caller.id, entropy };
    const taken = entropiesOf(offer.setup)[seat];
    return entropy === undefined || entropy === taken ? null : TOO_LATE;
  }
}

@CommandHandler(PlayAgain)
export class PlayAgainHandler implements ICommandHandler<PlayAgain> {
  constructor(
    private readonly log: MatchLog,
    private readonly offers: Offers,
    private readonly deals: Deals,
    private readonly writer: MatchWriter,
    private readonly names: PlayerNames,
    private readonly rulebook: Rulebook,
    private readonly offered: OfferedGames,
  ) {}

  async execute(command: PlayAgain): Promise<Match | Refusal> {
    const { matchId, sender, request } = command;
    const { caller, key } = sender;
    const played = readable(await this.log.find(matchId), caller);
    if (isRefusal(played)) return played;
    const seat = seatToAct(played, caller);
    if (isRefusal(seat)) return seat;
    const unplayed = unplayedRefusal(played);
    if (unplayed) return unplayed;
    for (const id of playersAt(played))
      if (id !== caller.id && !(await this.names.exists(id))) return OPPONENT_GONE;

    const offered = await this.writer.create(key, () => this.newOffer(played, seat, command));
    if (!isRefusal(offered) || offered.code !== 'already-offered') return offered;

    const { latest, otherTerms } = await this.offers.after(played);
    // The offer that was in the way has been cancelled in the meantime.
    if (!latest || isOver(latest)) return this.execute(command);
    if (otherTerms) return offered;
    return this.writer.handle(new AcceptOffer(latest.id, sender, request.entropy));
  }

  /** It is refused while any offer among these players is open. */
  private async newOffer(
    played: Match,
    seat: Seat,
    { sender, request }: PlayAgain,
  ): Promise<NewStep | Refusal> {
    const { latest, nextId, claim } = await this.offers.after(played);
    if (latest && !isOver(latest)) return alreadyOffered(latest, sender);
    const off = this.offered.refusalIfOff(played.setup.game);
    if (off) return off;
    if (nextId === undefined) return NO_MORE_OFFERS;
    const deal = await this.deals.askedFor(request, sender.caller);
    if (isRefusal(deal)) return deal;

    const game = this.rulebook.of(played.setup);
    const terms = { ...sameTerms(game, played, seat, nextId), entropy: request.entropy };
    return {
      step: await callGame({ game }, () => firstStep(game, terms, deal)),
      entrant: sender.caller.id,
      alongside: async (transaction) => {
        const refused = await this.deals.spend(transaction, deal);
        if (!refused) await claim?.(transaction);
        return refused;
      },
    };
  }
}

function alreadyOffered(offer: Match, { caller }: Sender): Refusal {
  return refusal(
    'already-offered',
    seatOfCaller(offer, caller) === hostOf(offer.setup)
      ? `You have offered a rematch on other terms. Cancel match ${offer.id} first.`
      : `An opponent has offered a rematch on other terms. Join or cancel match ${offer.id}.`,
  );
}

function unplayedRefusal(match: Match): Refusal | null {
  if (!isOver(match))
    return refusal('match-not-over', 'Finish this match before you offer a rematch.');
  if (match.progress.status === 'finished') return null;
  return refusal('match-not-started', 'This match was cancelled. Create a new one.');
}
