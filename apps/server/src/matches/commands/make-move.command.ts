import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import {
  type Action,
  hasLeft,
  isOver,
  isRefusal,
  type Match,
  refusal,
  type Refusal,
  type Rulebook,
} from '#match';
import type { Sender } from '../../http/sender.js';
import { seatToAct } from '../access.js';
import { checked } from '../first-step.js';
import { type MatchCommand, MatchWriter } from '../match-writer.js';

const HAS_LEFT = refusal('not-your-turn', 'You have left, and the computer plays your seat.');

/** The move is checked once the match is loaded, since its game says what a move is. */
export class MakeMove extends Command<Match | Refusal> implements MatchCommand {
  constructor(
    readonly matchId: string,
    readonly sender: Sender,
    readonly body: object,
    readonly ifVersion: number | undefined,
  ) {
    super();
  }

  actionOn(match: Match, rulebook: Rulebook): Action | Refusal {
    const { sender, body, ifVersion = match.version } = this;
    const seat = seatToAct(match, sender.caller);
    if (isRefusal(seat)) return seat;
    if (hasLeft(match, seat) && !isOver(match)) return HAS_LEFT;
    const move = checked(rulebook.of(match.setup).schemas.move, body);
    if (isRefusal(move)) return move;
    if (ifVersion === match.version) return { type: 'move', seat, move: move.value };
    return refusal(
      'version-conflict',
      `The match is at version ${match.version}, not ${ifVersion}. Read it again.`,
    );
  }
}

@CommandHandler(MakeMove)
export class MakeMoveHandler implements ICommandHandler<MakeMove> {
  constructor(private readonly writer: MatchWriter) {}

  execute(command: MakeMove): Promise<Match | Refusal> {
    return this.writer.handle(command);
  }
}
