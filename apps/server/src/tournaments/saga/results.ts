// How the end of a match becomes a command on its tournament.
import type { Statement, Transaction } from '#database';
import type { LoggedEvent } from '#match';
import { outcomeOf, type TournamentCommand } from '#tournament';

export const ENDINGS = ['MatchEnded', 'MatchCancelled'];

type Row = Pick<LoggedEvent, 'matchId' | 'step' | 'type' | 'data'>;

// Each match's last event. After a timeout, its whole log, which tells whether the player ever came.
const ENDED: Statement = {
  name: 'ended-tournament-matches',
  text: `
    SELECT match_id AS "matchId", step, type, data FROM events
    WHERE match_id = ANY ($1::uuid[]) AND (type = ANY ($2) OR match_id IN (
      SELECT match_id FROM events WHERE match_id = ANY ($1::uuid[]) AND type = 'TurnTimedOut'
    ))
    ORDER BY version`,
};

/** For those of some matches that are over. */
export async function recordingsOf(
  transaction: Transaction,
  matchIds: readonly string[],
): Promise<TournamentCommand[]> {
  const rows = await transaction.run<Row>(ENDED, [matchIds, ENDINGS]);
  return matchIds.flatMap((matchId): TournamentCommand[] => {
    const log = rows.filter((row) => row.matchId === matchId);
    return log.length > 0 ? [{ type: 'record', matchId, outcome: outcomeOf(log) }] : [];
  });
}
