// Which matches count, told from their logs and from rows that never change. It needs no game's
// rules, so every server and every rebuild comes to the same answer, whichever games it has loaded.
import type { Session, Statement } from '#database';
import {
  afterJoining,
  isLifeCycleEvent,
  type LoggedEvent,
  playerIn,
  type Seat,
  SEATS,
  seatsThatMoved,
  type Setup,
} from '#match';
import { counts, countsBeforeCutOver, type Encounter } from '#ratings';
import { EVENT_COLUMNS } from '../match-log.js';

/** A match's set-up, with what its log does not say. */
interface Origin {
  readonly id: string;
  readonly setup: Setup;
  readonly sought: boolean;
  /** Its resignation was an organiser's doing, and says nothing of the player. */
  readonly forced: boolean;
  readonly beforeCutOver: boolean;
  readonly unbounded: boolean;
}

const ORIGINS: Statement = {
  text: `
  SELECT match_id::text AS id, data AS setup, sought.match_id IS NOT NULL AS sought,
    forced.match_id IS NOT NULL AS forced,
    early.match_id IS NOT NULL AS "beforeCutOver", unbounded IS TRUE AS unbounded
  FROM events
  LEFT JOIN sought_matches AS sought USING (match_id)
  LEFT JOIN forced_resignations AS forced USING (match_id)
  LEFT JOIN matches_before_cut_over AS early USING (match_id)
  WHERE match_id = ANY ($1) AND version = 1`,
};

/** The event that opens each later step, which is what someone did, and the ending. */
const DEEDS: Statement = {
  text: `
  SELECT ${EVENT_COLUMNS} FROM (
    SELECT *, lag(step) OVER (PARTITION BY match_id ORDER BY version) AS step_before
    FROM events WHERE match_id = ANY ($1)
  ) AS log
  WHERE step > step_before OR type = 'MatchEnded' ORDER BY match_id, version`,
};

/** Those of some matches that are finished and count. Keeps their order. */
export async function encountersIn(session: Session, ids: readonly string[]): Promise<Encounter[]> {
  if (ids.length === 0) return [];
  const origins = new Map<string, Origin>();
  for (const origin of await session.run<Origin>(ORIGINS, [ids]))
    if (origin.setup.rated) origins.set(origin.id, origin);
  if (origins.size === 0) return [];
  const rows = await session.run<LoggedEvent>(DEEDS, [[...origins.keys()]]);
  const deeds = new Map(ids.map((id): [string, LoggedEvent[]] => [id, []]));
  for (const row of rows) deeds.get(row.matchId)?.push(row);
  return ids.flatMap((id) => {
    const origin = origins.get(id);
    return (origin && encounterOf(origin, deeds.get(id) ?? [])) ?? [];
  });
}

function encounterOf(origin: Origin, deeds: readonly LoggedEvent[]): Encounter | null {
  let { setup } = origin;
  const players = setup.seats.map(playerIn);
  const attended = new Set<Seat>(origin.sought ? SEATS : []);
  for (const event of deeds.filter(isLifeCycleEvent)) {
    if (event.type === 'PlayerJoined') {
      setup = afterJoining(setup, event.data);
      players[event.data.seat] = event.data.playerId;
      attended.add(event.data.seat);
    } else if (event.type === 'PlayerResigned' && !origin.forced) {
      attended.add(event.data.seat);
    } else if (event.type === 'MatchEnded') {
      const [first, second] = players;
      const { winner } = event.data;
      if (!setup.rated || !first || !second) return null;
      const rule = origin.beforeCutOver ? countsBeforeCutOver : counts;
      if (!rule({ winner, moved: seatsThatMoved(deeds), attended })) return null;
      return {
        matchId: origin.id,
        game: setup.game,
        players: [first, second],
        winner,
        playedAt: new Date(event.at),
        unbounded: origin.unbounded,
      };
    }
  }
  return null;
}
