import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { Statement } from '#database';
import type { LoggedEvent } from '#match';
import { outcomeOf, owedMatches, type TournamentCommand } from '#tournament';
import { TournamentWriter } from '../tournament-writer.js';

export const LAST_EVENTS = ['MatchEnded', 'MatchCancelled'];

type Row = Pick<LoggedEvent, 'matchId' | 'step' | 'type' | 'data'>;

// Each match's last event. After a timeout, its whole log, which tells whether the player ever came.
const ENDED: Statement = {
  name: 'ended-tournament-matches',
  text: `
    WITH ended AS (
      SELECT id FROM unnest($1::uuid[]) AS awaited (id)
      WHERE NOT EXISTS (SELECT FROM matches WHERE matches.id = awaited.id AND status = 'playing')
    )
    SELECT match_id AS "matchId", step, type, data FROM events
    WHERE match_id = ANY (ARRAY(TABLE ended)) AND (type = ANY ($2) OR match_id IN (
      SELECT match_id FROM events WHERE match_id = ANY (ARRAY(TABLE ended)) AND type = 'TurnTimedOut'
    ))
    ORDER BY version`,
};

/**
 * Records every match that a tournament is waiting for and that is over. It names no match, so it is
 * safe to send twice, or late: a result that has been recorded is no longer waited for.
 */
export class RecordResults extends Command<void> {
  constructor(readonly tournamentId: string) {
    super();
  }
}

@CommandHandler(RecordResults)
export class RecordResultsHandler implements ICommandHandler<RecordResults> {
  constructor(private readonly writer: TournamentWriter) {}

  async execute({ tournamentId }: RecordResults): Promise<void> {
    await this.writer.handleOwn(tournamentId, async (tournament, transaction) => {
      const awaited = owedMatches(tournament).map(({ matchId }) => matchId);
      const rows = await transaction.run<Row>(ENDED, [awaited, LAST_EVENTS]);
      return awaited.flatMap((matchId): TournamentCommand[] => {
        const log = rows.filter((row) => row.matchId === matchId);
        return log.length > 0 ? [{ type: 'record', matchId, outcome: outcomeOf(log) }] : [];
      });
    });
  }
}
