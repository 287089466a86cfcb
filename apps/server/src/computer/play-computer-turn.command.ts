import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { MatchLog } from '#event-store';
import {
  type Action,
  computerTurn,
  type ComputerTurn,
  isRefusal,
  type Match,
  type Move,
  Rulebook,
  type Seat,
} from '#match';
import { type MatchCommand, MatchWriter } from '../matches/match-writer.js';
import { Background } from '../platform/background.js';
import { Thinker } from './thinker.js';

/** Makes the move that a computer owes, if it still does. It is safe to send twice, or late. */
export class PlayComputerTurn extends Command<void> {
  constructor(
    readonly matchId: string,
    readonly seat: Seat,
  ) {
    super();
  }
}

/** A move that a computer has thought of. The match may have gone on meanwhile. */
class ChosenMove implements MatchCommand {
  constructor(
    readonly matchId: string,
    private readonly turn: ComputerTurn,
    private readonly move: Move,
  ) {}

  actionOn({ progress }: Match): Action | null {
    const { seat } = this.turn.situation;
    const owed = progress.status === 'playing' && progress.movesMade[seat] === this.turn.movesMade;
    return owed ? { type: 'move', seat, move: this.move } : null;
  }
}

@CommandHandler(PlayComputerTurn)
export class PlayComputerTurnHandler implements ICommandHandler<PlayComputerTurn> {
  /** The turns that are being worked on, so that saga and sweeper do not both search for one. */
  private readonly underWay = new Set<string>();

  constructor(
    private readonly log: MatchLog,
    private readonly thinker: Thinker,
    private readonly writer: MatchWriter,
    private readonly background: Background,
    private readonly rulebook: Rulebook,
  ) {}

  execute(command: PlayComputerTurn): Promise<void> {
    return this.background.run('computer', () => this.play(command));
  }

  private async play({ matchId, seat }: PlayComputerTurn): Promise<void> {
    const match = await this.log.find(matchId);
    if (!match) return;
    const turn = computerTurn(this.rulebook.of(match.setup), match, seat);
    const name = `${match.id}/${seat}/${turn?.movesMade ?? ''}`;
    if (!turn || this.underWay.has(name)) return;

    this.underWay.add(name);
    try {
      const move = await this.thinker.choose({ setup: match.setup, turn });
      if (!move) return;
      const outcome = await this.writer.carryOut(new ChosenMove(matchId, turn, move));
      if (isRefusal(outcome)) throw new Error(`A computer's move was refused: ${outcome.reason}`);
    } finally {
      this.underWay.delete(name);
    }
  }
}
