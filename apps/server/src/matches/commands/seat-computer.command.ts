import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { MatchLog } from '#event-store';
import { hostOf, isRefusal, type Match, refusal, type Refusal, Rulebook } from '#match';
import type { Sender } from '../../http/sender.js';
import { NO_SUCH_MATCH, seatToAct } from '../access.js';
import { MatchWriter } from '../match-writer.js';
import type { ComputerRequest } from '../requests.dto.js';
import { computerFor, SeatDecks } from './seating.js';

const NOT_THE_HOST = refusal('forbidden', 'Only its creator can seat a computer at a match.');

/** Gives an open seat to a computer, so that the others need wait no longer. */
export class SeatComputer extends Command<Match | Refusal> {
  constructor(
    readonly matchId: string,
    readonly sender: Sender,
    readonly request: ComputerRequest,
  ) {
    super();
  }
}

@CommandHandler(SeatComputer)
export class SeatComputerHandler implements ICommandHandler<SeatComputer> {
  constructor(
    private readonly log: MatchLog,
    private readonly writer: MatchWriter,
    private readonly decks: SeatDecks,
    private readonly rulebook: Rulebook,
  ) {}

  /** A match's host and game never change, so they are checked before the command loop. */
  async execute({ matchId, sender, request }: SeatComputer): Promise<Match | Refusal> {
    const match = await this.log.findWithoutBoard(matchId);
    if (!match) return NO_SUCH_MATCH;
    const own = seatToAct(match, sender.caller);
    if (isRefusal(own)) return own;
    if (own !== hostOf(match.setup)) return NOT_THE_HOST;

    const game = this.rulebook.of(match.setup);
    const { seat, level, deck } = request;
    const computer = computerFor(game, level);
    if (isRefusal(computer)) return computer;
    const asked = { deck, field: 'deck', ownerId: sender.caller.id, rankedOnly: false };
    const loadout = (await this.decks.admit(game, asked)) ?? undefined;
    return this.writer.handle({
      matchId,
      sender,
      actionOn: () =>
        isRefusal(loadout)
          ? loadout
          : { type: 'seat-computer', seat, level: computer.level, loadout },
    });
  }
}
