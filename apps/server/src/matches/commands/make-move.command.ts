import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { type Match, Refusal } from '#match';
import { seatToAct } from '../access.js';
import { MatchWriter } from '../match-writer.js';
import type { Sender } from '../sender.js';
import { checked } from './checked.js';

/** The move is checked once the match is loaded, since its game says what a move is. */
export class MakeMove extends Command<Match> {
  constructor(
    readonly matchId: string,
    readonly sender: Sender,
    readonly body: object,
    readonly ifVersion: number | undefined,
  ) {
    super();
  }
}

@CommandHandler(MakeMove)
export class MakeMoveHandler implements ICommandHandler<MakeMove> {
  constructor(private readonly writer: MatchWriter) {}

  execute({ matchId, sender, body, ifVersion }: MakeMove): Promise<Match> {
    return this.writer.act(matchId, sender.key, (match, game) => {
      const seat = seatToAct(match, sender.caller);
      const move = checked(game.schemas.move, body);
      if (ifVersion === undefined || ifVersion === match.version)
        return { type: 'move', seat, move };
      return new Refusal(
        'version-conflict',
        `The match is at version ${match.version}, not ${ifVersion}. Read it again.`,
      );
    });
  }
}
