import { isDeepStrictEqual } from 'node:util';
import { type Database, inTransaction, type Statement, type Transaction } from '#database';
import { pairingsOf } from '#tournament';
import { entriesOf, headOf, projectTournament } from './projection.js';
import { type Folded, TournamentLog } from './tournament-log.js';

const STARTED = `
  SELECT match_id FROM events WHERE match_id = ANY ($2::uuid[]) AND version = 1`;

const STORED: Statement = {
  name: 'stored-tournament',
  text: `
    SELECT
      (SELECT json_build_array(id, version, game, status, visibility, organiser, name)
       FROM tournaments WHERE id = $1 AND created_at = $3) AS head,
      (SELECT coalesce(json_object_agg(player_id, active), '{}')
       FROM tournament_entries WHERE tournament_id = $1) AS entries,
      ARRAY(SELECT match_id FROM tournament_matches WHERE tournament_id = $1 ORDER BY 1)
        = ARRAY(${STARTED} ORDER BY 1) AS linked`,
};

const RELINK: Statement = {
  name: 'relink-tournament-matches',
  text: `
    WITH stray AS (
      DELETE FROM tournament_matches WHERE tournament_id = $1 AND match_id NOT IN (${STARTED})
    )
    INSERT INTO tournament_matches SELECT match_id, $1 FROM (${STARTED}) AS started
    ON CONFLICT (match_id) DO UPDATE SET tournament_id = $1`,
};

/** Holds each tournament's rows against its log, and counts those that differ. `repair` rewrites them. */
export async function rebuildTournaments(
  database: Database,
  { repair }: { repair: boolean },
): Promise<{ differing: number }> {
  const log = new TournamentLog(database);
  const firsts = await database.prisma.tournamentEvent.findMany({
    where: { version: 1 },
    select: { tournamentId: true },
  });
  let differing = 0;
  for (const { tournamentId } of firsts) {
    await inTransaction(database, async (transaction) => {
      const folded = await log.lock(transaction, tournamentId);
      if (!folded || (await followsFrom(transaction, folded))) return;
      differing++;
      if (!repair) return;
      // Nothing says whether work was owed, so a server takes a look.
      await projectTournament(transaction, folded, { isDue: true });
      await transaction.run(RELINK, [tournamentId, scheduledIn(folded)]);
    });
  }
  return { differing };
}

async function followsFrom(transaction: Transaction, folded: Folded): Promise<boolean> {
  const values = [folded.state.plan.id, scheduledIn(folded), folded.createdAt];
  const [stored] = await transaction.run(STORED, values);
  const wanted = { head: headOf(folded), entries: entriesOf(folded), linked: true };
  return isDeepStrictEqual({ ...stored }, wanted);
}

function scheduledIn({ state }: Folded): string[] {
  return pairingsOf(state).flatMap(({ matches }) => matches.map(({ matchId }) => matchId));
}
