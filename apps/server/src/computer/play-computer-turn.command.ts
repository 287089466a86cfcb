import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { rulesOf } from '#games';
import { chooseMove, computerTurn, type Match, type Seat } from '#match';
import { MatchWriter } from '../matches/match-writer.js';
import { Background } from '../platform/background.js';

/** Makes the move that a computer owes in this state. It is safe to send twice, or late. */
export class PlayComputerTurn extends Command<void> {
  constructor(
    readonly match: Match,
    readonly seat: Seat,
  ) {
    super();
  }
}

@CommandHandler(PlayComputerTurn)
export class PlayComputerTurnHandler implements ICommandHandler<PlayComputerTurn> {
  constructor(
    private readonly writer: MatchWriter,
    private readonly background: Background,
  ) {}

  execute(command: PlayComputerTurn): Promise<void> {
    return this.background.run('computer', () => this.play(command));
  }

  private async play({ match, seat }: PlayComputerTurn): Promise<void> {
    const game = rulesOf(match.setup);
    const turn = computerTurn(game, match, seat);
    if (!turn) return;
    const move = chooseMove(game, turn, match.setup.seed);

    await this.writer.act(match.id, undefined, ({ progress }) => {
      const stillOwed =
        progress.status === 'playing' && progress.movesMade[seat] === turn.movesMade;
      return stillOwed ? { type: 'move', seat, move } : null;
    });
  }
}
