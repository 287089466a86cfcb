import { Command, CommandBus, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { callGame, MatchLog } from '#event-store';
import { Background } from '#kernel';
import {
  type Action,
  computerTurn,
  type ComputerTurn,
  GameFault,
  isRefusal,
  type Match,
  type Move,
  Rulebook,
  type Seat,
} from '#match';
import { type MatchCommand, MatchWriter } from '../match-writer.js';
import { SearchPool } from './search-pool.js';
import { UnstickMatch } from './unstick-match.command.js';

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
  /** The turns that are being worked on, so that the saga and `DueMatches` do not both search for one. */
  private readonly underWay = new Set<string>();

  constructor(
    private readonly log: MatchLog,
    private readonly searches: SearchPool,
    private readonly writer: MatchWriter,
    private readonly background: Background,
    private readonly rulebook: Rulebook,
    private readonly commands: CommandBus,
  ) {}

  execute(command: PlayComputerTurn): Promise<void> {
    return this.background.run('computer', () => this.play(command));
  }

  private async play({ matchId, seat }: PlayComputerTurn): Promise<void> {
    const match = await this.log.find(matchId);
    if (!match) return;
    const turn = await this.turnIn(match, seat);
    const name = `${match.id}/${seat}/${turn?.movesMade ?? ''}`;
    if (!turn || this.underWay.has(name)) return;

    this.underWay.add(name);
    const outcome = await this.searches
      .choose(matchId, { setup: match.setup, turn })
      .then((move) => move && this.writer.handle(new ChosenMove(matchId, turn, move)))
      .finally(() => this.underWay.delete(name));
    if (!isRefusal(outcome)) return;
    if ((await this.log.findWithoutBoard(matchId))?.hash === match.hash)
      throw new Error(`A computer's move was refused: ${outcome.reason}`);
    // Where seats move at once, another's move can take away the one that was being thought of.
    await this.play(new PlayComputerTurn(matchId, seat));
  }

  private async turnIn(match: Match, seat: Seat): Promise<ComputerTurn | null> {
    const game = this.rulebook.forCommand(match);
    const subject = { game: this.rulebook.playable(match), matchId: match.id };
    try {
      return await callGame(subject, () => computerTurn(game, match, seat));
    } catch (error) {
      if (error instanceof GameFault) await this.commands.execute(new UnstickMatch(match.id));
      throw error;
    }
  }
}
