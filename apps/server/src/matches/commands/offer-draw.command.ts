import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { type Action, isRefusal, type Match, type Refusal, type Rulebook } from '#match';
import type { Sender } from '../../http/sender.js';
import { seatToAct } from '../access.js';
import { type MatchCommand, MatchWriter } from '../match-writer.js';

/** Offers a draw, or agrees to one. It changes nothing while the sender's own offer stands. */
export class OfferDraw extends Command<Match | Refusal> implements MatchCommand {
  constructor(
    readonly matchId: string,
    readonly sender: Sender,
  ) {
    super();
  }

  actionOn(match: Match, rulebook: Rulebook): Action | Refusal | null {
    const seat = seatToAct(match, this.sender.caller);
    if (isRefusal(seat)) return seat;
    const { progress } = match;
    if (progress.status === 'playing' && progress.drawOffers?.includes(seat)) return null;
    // As for a resignation, the answer shows the board.
    rulebook.forBoard(match);
    return { type: 'offer-draw', seat };
  }
}

@CommandHandler(OfferDraw)
export class OfferDrawHandler implements ICommandHandler<OfferDraw> {
  constructor(private readonly writer: MatchWriter) {}

  execute(command: OfferDraw): Promise<Match | Refusal> {
    return this.writer.handle(command);
  }
}
