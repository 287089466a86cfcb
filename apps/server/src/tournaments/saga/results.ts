// How the end of a match becomes a command on its tournament.
import type { Statement, Transaction } from '#database';
import type { LoggedEvent, Result } from '#match';
import { type Outcome, owedMatches, type Tournament, type TournamentCommand } from '#tournament';

export const ENDINGS = ['MatchEnded', 'MatchCancelled'];

type Ending = Pick<LoggedEvent, 'matchId' | 'type' | 'data'>;

const ENDED: Statement = {
  name: 'ended-tournament-matches',
  text: `
    SELECT match_id AS "matchId", type, data FROM events
    WHERE match_id = ANY ($1::uuid[]) AND type = ANY ($2)`,
};

export function recording({ matchId, type, data }: Ending): TournamentCommand {
  const outcome: Outcome =
    type === 'MatchEnded'
      ? { type: 'played', winner: (data as Result).winner }
      : { type: 'called-off' };
  return { type: 'record', matchId, outcome };
}

/** For the matches that are over, but that the tournament still waits for. */
export async function missedRecordings(
  transaction: Transaction,
  tournament: Tournament,
): Promise<TournamentCommand[]> {
  const awaited = owedMatches(tournament).map(({ matchId }) => matchId);
  return (await transaction.run<Ending>(ENDED, [awaited, ENDINGS])).map(recording);
}
