// Which matches count, told from their logs and from rows that never change. It needs no game's
// rules, so every server and every rebuild comes to the same answer, whichever games it has loaded.
import type { Prisma } from '#database';
import {
  afterJoining,
  isLifeCycleEvent,
  type LoggedEvent,
  playerIn,
  type Seat,
  SEATS,
  type Setup,
} from '#match';
import { type Conduct, counts, countsBeforeCutOver, type Encounter } from '#ratings';
import { EVENT_COLUMNS } from '../match-log.js';

/** A match's set-up, with what its log does not say. */
interface Origin {
  readonly id: string;
  readonly setup: Setup;
  readonly sought: boolean;
  readonly beforeCutOver: boolean;
  readonly unbounded: boolean;
}

const ORIGINS = `
  SELECT match_id::text AS id, data AS setup, sought.match_id IS NOT NULL AS sought,
    early.match_id IS NOT NULL AS "beforeCutOver", unbounded IS TRUE AS unbounded
  FROM events
  LEFT JOIN sought_matches AS sought USING (match_id)
  LEFT JOIN matches_before_cut_over AS early USING (match_id)
  WHERE match_id = ANY ($1) AND version = 1`;

/** The event that opens each later step, which is what someone did, and the ending. */
const DEEDS = `
  SELECT ${EVENT_COLUMNS} FROM (
    SELECT *, lag(step) OVER (PARTITION BY match_id ORDER BY version) AS step_before
    FROM events WHERE match_id = ANY ($1)
  ) AS log
  WHERE step > step_before OR type = 'MatchEnded' ORDER BY match_id, version`;

/** What becomes of some matches, in their order. Only those that are finished and rated appear. */
export interface Judged {
  /** The matches that count. */
  readonly encounters: Encounter[];
  /** Each player of a match that does not, unless it ended before the cut-over and was recorded. */
  readonly unrecorded: { readonly playerId: string; readonly matchId: string }[];
}

export async function judgeMatches(
  reader: Prisma.TransactionClient,
  ids: readonly string[],
): Promise<Judged> {
  const judged: Judged = { encounters: [], unrecorded: [] };
  if (ids.length === 0) return judged;
  const origins = new Map<string, Origin>();
  for (const origin of await reader.$queryRawUnsafe<Origin[]>(ORIGINS, ids))
    if (origin.setup.rated) origins.set(origin.id, origin);
  if (origins.size === 0) return judged;
  const rows = await reader.$queryRawUnsafe<LoggedEvent[]>(DEEDS, [...origins.keys()]);
  const deeds = new Map(ids.map((id): [string, LoggedEvent[]] => [id, []]));
  for (const row of rows) deeds.get(row.matchId)?.push(row);

  for (const [matchId, log] of deeds) {
    const origin = origins.get(matchId);
    const ending = origin && endingOf(origin, log);
    if (!ending) continue;
    const { encounter, conduct } = ending;
    const rule = origin.beforeCutOver ? countsBeforeCutOver : counts;
    if (rule(conduct)) judged.encounters.push(encounter);
    else if (!origin.beforeCutOver)
      judged.unrecorded.push(...encounter.players.map((playerId) => ({ playerId, matchId })));
  }
  return judged;
}

function endingOf(
  origin: Origin,
  deeds: readonly LoggedEvent[],
): { encounter: Encounter; conduct: Conduct } | null {
  let { setup } = origin;
  const players = setup.seats.map(playerIn);
  const moved = new Set<Seat>();
  const attended = new Set<Seat>(origin.sought ? SEATS : []);
  for (const event of deeds) {
    if (!isLifeCycleEvent(event)) {
      for (const seat of SEATS) if (Reflect.get(event.data, 'seat') === seat) moved.add(seat);
    } else if (event.type === 'PlayerJoined') {
      setup = afterJoining(setup, event.data);
      players[event.data.seat] = event.data.playerId;
      attended.add(event.data.seat);
    } else if (event.type === 'PlayerResigned') {
      attended.add(event.data.seat);
    } else if (event.type === 'MatchEnded') {
      const [first, second] = players;
      const { winner } = event.data;
      if (!setup.rated || !first || !second) return null;
      const encounter: Encounter = {
        matchId: origin.id,
        game: setup.game,
        players: [first, second],
        winner,
        playedAt: new Date(event.at),
        unbounded: origin.unbounded,
      };
      return { encounter, conduct: { winner, moved, attended } };
    }
  }
  return null;
}
