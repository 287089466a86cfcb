import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { rulesOf } from '#games';
import { computerTurn, type Match, type Seat } from '#match';
import { MatchWriter } from '../matches/match-writer.js';
import { Background } from '../platform/background.js';
import { Thinker } from './thinker.js';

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
  /** The turns that are being worked on, so that saga and sweeper do not both search for one. */
  private readonly underWay = new Set<string>();

  constructor(
    private readonly thinker: Thinker,
    private readonly writer: MatchWriter,
    private readonly background: Background,
  ) {}

  execute(command: PlayComputerTurn): Promise<void> {
    return this.background.run('computer', () => this.play(command));
  }

  private async play({ match, seat }: PlayComputerTurn): Promise<void> {
    const turn = computerTurn(rulesOf(match.setup), match, seat);
    const name = `${match.id}/${seat}/${turn?.movesMade ?? ''}`;
    if (!turn || this.underWay.has(name)) return;

    this.underWay.add(name);
    try {
      const move = await this.thinker.choose({ setup: match.setup, turn });
      if (!move) return;
      await this.writer.act(match.id, undefined, ({ progress }) => {
        const stillOwed =
          progress.status === 'playing' && progress.movesMade[seat] === turn.movesMade;
        return stillOwed ? { type: 'move', seat, move } : null;
      });
    } finally {
      this.underWay.delete(name);
    }
  }
}
