import type { Database, Statement } from '#database';
import { judgeMatches } from './encounters.js';
import { RATINGS } from './projection.js';

/** How many of a player's matches of one game went one way. */
export interface Outcomes {
  readonly game: string;
  readonly outcome: 'wins' | 'losses' | 'draws';
  readonly matches: number;
}

/** More than this wait only while the ratings are being counted again. */
const MOST_PENDING = 200;

// A match that the ratings have yet to reach comes in a row of its own, with its id.
const OUTCOMES: Statement = {
  name: 'outcomes',
  text: `
    SELECT game, count(*)::integer AS matches,
      CASE WHEN winner IS NULL THEN 'draws' WHEN (winner = 0) = (player0 = $1) THEN 'wins' ELSE 'losses' END AS outcome,
      CASE WHEN id IN (
        SELECT match_id FROM feed_queue WHERE 'MatchEnded' = ANY (types)
        UNION ALL (
          SELECT match_id FROM feed WHERE $1 IN (player0, player1) AND 'MatchEnded' = ANY (types)
            AND position > coalesce((SELECT position FROM feed_checkpoints WHERE name = $2), 0)
          ORDER BY position DESC LIMIT ${MOST_PENDING}
        )
      ) THEN id END AS "pendingId"
    FROM matches
    WHERE $1 IN (player0, player1) AND rated AND status = 'finished'
      AND id NOT IN (SELECT match_id FROM unrecorded_matches WHERE player_id = $1)
    GROUP BY game, outcome, "pendingId"`,
};

/** What a player's record sums up. It is right from the moment that a match ends. */
export async function outcomesOf(database: Database, playerId: string): Promise<Outcomes[]> {
  const rows = await database.run<Outcomes & { pendingId: string | null }>(OUTCOMES, [
    playerId,
    RATINGS.name,
  ]);
  const pendingIds = rows.flatMap(({ pendingId }) => pendingId ?? []);
  const { unrecorded } = await judgeMatches(database.prisma, pendingIds);
  return rows.filter(({ pendingId }) => unrecorded.every(({ matchId }) => matchId !== pendingId));
}
