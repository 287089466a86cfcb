import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { Folded } from '#event-store';
import type { Refusal } from '#match';
import { TournamentWriter } from '../tournament-writer.js';
import { MatchStarter } from './match-starter.js';

/**
 * Starts the matches that a tournament's own commit could not, and gives up those that still cannot
 * start. Only a server that has loaded the game may send it. Gives the tournament as it then stands.
 */
export class StartOwedMatches extends Command<Folded | Refusal> {
  constructor(readonly tournamentId: string) {
    super();
  }
}

@CommandHandler(StartOwedMatches)
export class StartOwedMatchesHandler implements ICommandHandler<StartOwedMatches> {
  constructor(
    private readonly writer: TournamentWriter,
    private readonly starter: MatchStarter,
  ) {}

  execute({ tournamentId }: StartOwedMatches): Promise<Folded | Refusal> {
    return this.writer.handleOwn(tournamentId, async (tournament, transaction) => {
      const unstarted = await this.starter.startOwed(transaction, tournament);
      return unstarted.map(({ matchId }) => ({
        type: 'record',
        matchId,
        outcome: { type: 'not-started' },
      }));
    });
  }
}
