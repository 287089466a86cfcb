// The rows that follow from a tournament's log, and are written in the same commit as its events.
import { isDeepStrictEqual } from 'node:util';
import { type Database, inTransaction, type Statement, type Transaction } from '#database';
import type { Comparison } from '#kernel';
import { type LoggedTournamentEvent, pairingsOf, type Tournament } from '#tournament';
import { type Folded, TournamentLog } from './tournament-log.js';

const PUT_HEAD: Statement = {
  name: 'put-tournament',
  text: `
    INSERT INTO tournaments (id, version, game, status, visibility, organiser, name, created_at, due_at)
    VALUES ($1, $2, $3, $4, $5, $6, $7, $8, CASE WHEN $9::boolean THEN date_trunc('milliseconds', now()) END)
    ON CONFLICT (id) DO UPDATE SET version = $2, game = $3, status = $4, visibility = $5,
      organiser = $6, name = $7, created_at = $8,
      due_at = coalesce(excluded.due_at, tournaments.due_at)`,
};

const PUT_ENTRIES: Statement = {
  name: 'put-tournament-entries',
  text: `
    WITH gone AS (
      DELETE FROM tournament_entries WHERE tournament_id = $1 AND player_id <> ALL ($2::uuid[])
    )
    INSERT INTO tournament_entries AS entry (tournament_id, player_id, active)
    SELECT $1, * FROM unnest($2::uuid[], $3::boolean[])
    ON CONFLICT (tournament_id, player_id) DO UPDATE SET active = excluded.active
    WHERE entry.active <> excluded.active`,
};

// A webhook for every type means every type of a match's, so only one that names these gets them.
const QUEUE: Statement = {
  name: 'queue-tournament-deliveries',
  text: `
    INSERT INTO webhook_deliveries (endpoint_id, tournament_id, version, type)
    SELECT endpoint.id, $1, version, type
    FROM webhook_endpoints AS endpoint
    JOIN unnest($2::integer[], $3::text[]) AS event (version, type) ON type = ANY (event_types)
    WHERE owner = ANY ($4::text[]) AND enabled AND deleted_at IS NULL
    RETURNING endpoint_id AS id`,
};

/** The organiser's id as a caller. */
const organiserOf = ({ plan }: Tournament): string => plan.organiserId ?? 'operator';

/** Its row in `tournaments`, less the times. */
function headOf({ state, version }: Folded): unknown[] {
  const { plan, status } = state;
  return [plan.id, version, plan.game, status, plan.visibility, organiserOf(state), plan.name];
}

/** For each entrant, whether the tournament still counts on them. */
function entriesOf({ state: { status, entrants } }: Folded): Record<string, boolean> {
  const goesOn = status === 'open' || status === 'playing';
  return Object.fromEntries(entrants.map((one) => [one.playerId, goesOn && !one.withdrawn]));
}

/** With `isDue`, a server has matches of it to start or to end. Only that server clears the mark. */
export async function projectTournament(
  transaction: Transaction,
  folded: Folded,
  { isDue }: { isDue: boolean },
): Promise<void> {
  await transaction.run(PUT_HEAD, [...headOf(folded), folded.createdAt, isDue]);
  const entries = entriesOf(folded);
  const columns = [Object.keys(entries), Object.values(entries)];
  await transaction.run(PUT_ENTRIES, [folded.state.plan.id, ...columns]);
}

/** Queues events for the operator, the organiser and the entrants. Gives the webhooks that got any. */
export async function queueTournamentDeliveries(
  transaction: Transaction,
  { state }: Folded,
  events: readonly LoggedTournamentEvent[],
): Promise<string[]> {
  const owners = [
    'operator',
    organiserOf(state),
    ...state.entrants.map(({ playerId }) => playerId),
    ...events.flatMap(({ type, data }) => (type === 'EntrantWithdrew' ? data.playerId : [])),
  ];
  const columns = [events.map(({ version }) => version), events.map(({ type }) => type)];
  const queued = await transaction.run<{ id: string }>(QUEUE, [state.plan.id, ...columns, owners]);
  return [...new Set(queued.map(({ id }) => id))];
}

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

/** Holds each tournament's rows against its log. */
export async function* compareTournaments(database: Database): AsyncGenerator<Comparison> {
  const log = new TournamentLog(database);
  const locked = <T>(
    id: string,
    work: (transaction: Transaction, folded: Folded) => Promise<T>,
  ): Promise<T | null> =>
    inTransaction(database, async (transaction) => {
      const folded = await log.lock(transaction, id);
      return folded && work(transaction, folded);
    });
  const firsts = await database.prisma.tournamentEvent.findMany({
    where: { version: 1 },
    select: { tournamentId: true },
  });
  for (const { tournamentId: id } of firsts) {
    if (await locked(id, followsFrom)) continue;
    yield {
      discrepancies: [{ id, kind: 'differing', what: 'its rows differ from its log' }],
      repair: () => locked(id, rewrite),
    };
  }
}

async function rewrite(transaction: Transaction, folded: Folded): Promise<void> {
  // Nothing says whether work was owed, so a server takes a look.
  await projectTournament(transaction, folded, { isDue: true });
  await transaction.run(RELINK, [folded.state.plan.id, scheduledIn(folded)]);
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
