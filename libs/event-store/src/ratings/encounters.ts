// Which matches count, told from their logs and from rows that never change. It needs no game's
// rules, so every server and every rebuild comes to the same answer, whichever games it has loaded.
import type { Session, Statement } from '#database';
import {
  afterSeating,
  isLifeCycleEvent,
  isSeatingEvent,
  type LifeCycleEvent,
  type LoggedEvent,
  playersAt,
  type Seat,
  type Seating,
  seatsThatMoved,
  type Setup,
  teamsOf,
  withRanks,
} from '#match';
import { counted, countedBeforeCutOver, type Encounter } from '#ratings';
import { EVENT_COLUMNS } from '../columns.js';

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

/** Someone who joined longer before the start may be away by then, as a host may. */
const STILL_THERE_MS = 60_000;

function encounterOf(origin: Origin, deeds: readonly LoggedEvent[]): Encounter | null {
  let seating: Seating = { setup: origin.setup, seats: origin.setup.seats };
  const attended = new Set<Seat>(origin.sought ? seating.seats.keys() : []);
  const left: (readonly Seat[])[] = [];
  const leftAt = new Map<Seat, number>();
  const leave = (seats: readonly Seat[], version: number): void => {
    left.push(seats);
    for (const seat of seats) leftAt.set(seat, version);
  };

  const lifeCycle = deeds.filter(isLifeCycleEvent);
  const startedAt = Date.parse(lifeCycle.findLast(isSeatingEvent)?.at ?? '');
  for (const { version, at, ...fact } of lifeCycle) {
    const event: LifeCycleEvent = fact;
    if (event.type === 'DrawOffered') attended.add(event.data.seat);
    if (event.type === 'PlayerJoined' && startedAt - Date.parse(at) <= STILL_THERE_MS)
      attended.add(event.data.seat);
    if (isSeatingEvent(event)) seating = afterSeating(seating, event);
    if (event.type === 'TurnTimedOut') leave(event.data.seats, version);
    if (event.type === 'PlayerResigned') {
      leave([event.data.seat], version);
      if (!origin.forced) attended.add(event.data.seat);
    }
    if (event.type !== 'MatchEnded' || !seating.setup.rated) continue;

    // What a computer played for a leaver is none of their doing.
    const movedBefore = (seat: Seat): boolean =>
      seatsThatMoved(deeds.filter((deed) => deed.version < (leftAt.get(seat) ?? version))).has(
        seat,
      );
    const moved = new Set([...seating.seats.keys()].filter(movedBefore));
    const ranking = { ranks: withRanks(event.data).ranks, teams: teamsOf(seating.setup) };
    const rule = origin.beforeCutOver ? countedBeforeCutOver : counted;
    const seats = rule({ ...ranking, left, moved, attended });
    if (seats.rated.length === 0) return null;
    const { id: matchId, setup, unbounded } = origin;
    const players = playersAt(seating);
    return {
      matchId,
      game: setup.game,
      players,
      ...ranking,
      ...seats,
      playedAt: new Date(at),
      unbounded,
    };
  }
  return null;
}
