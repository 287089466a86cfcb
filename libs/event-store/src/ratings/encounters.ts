// Which matches count, told from their logs alone. It needs no game's rules, so every server and
// every rebuild comes to the same answer, whichever games it has loaded.
import type { Prisma } from '#database';
import {
  afterJoining,
  isLifeCycleEvent,
  type LoggedEvent,
  playerIn,
  SEATS,
  type Setup,
} from '#match';
import type { Encounter } from '#ratings';
import { EVENT_COLUMNS } from '../match-log.js';

const FIRSTS = `SELECT ${EVENT_COLUMNS} FROM events WHERE match_id = ANY ($1) AND version = 1`;

/** The event that opens each later step, which is what someone did, and the ending. */
const DEEDS = `
  SELECT ${EVENT_COLUMNS} FROM (
    SELECT *, lag(step) OVER (PARTITION BY match_id ORDER BY version) AS step_before
    FROM events WHERE match_id = ANY ($1)
  ) AS log
  WHERE step > step_before OR type = 'MatchEnded' ORDER BY match_id, version`;

/** Those of some matches that are finished and rated, with a move from both seats. Keeps their order. */
export async function encountersIn(
  reader: Prisma.TransactionClient,
  ids: readonly string[],
): Promise<Encounter[]> {
  if (ids.length === 0) return [];
  const setups = new Map<string, Setup>();
  for (const first of await reader.$queryRawUnsafe<LoggedEvent[]>(FIRSTS, ids)) {
    const setup = first.data as Setup;
    if (setup.rated) setups.set(first.matchId, setup);
  }
  if (setups.size === 0) return [];
  const rows = await reader.$queryRawUnsafe<LoggedEvent[]>(DEEDS, [...setups.keys()]);
  const deeds = new Map(ids.map((id): [string, LoggedEvent[]] => [id, []]));
  for (const row of rows) deeds.get(row.matchId)?.push(row);
  return ids.flatMap((id) => {
    const setup = setups.get(id);
    return (setup && encounterOf(setup, deeds.get(id) ?? [])) ?? [];
  });
}

function encounterOf(created: Setup, deeds: readonly LoggedEvent[]): Encounter | null {
  let setup = created;
  const players = setup.seats.map(playerIn);
  const moved = new Set<unknown>();
  for (const event of deeds) {
    if (!isLifeCycleEvent(event)) {
      if ('seat' in event.data) moved.add(event.data.seat);
    } else if (event.type === 'PlayerJoined') {
      setup = afterJoining(setup, event.data);
      players[event.data.seat] = event.data.playerId;
    } else if (event.type === 'MatchEnded') {
      const [first, second] = players;
      if (!setup.rated || !first || !second || !SEATS.every((seat) => moved.has(seat))) return null;
      const { matchId, at, data } = event;
      const { game } = setup;
      return {
        matchId,
        game,
        players: [first, second],
        winner: data.winner,
        playedAt: new Date(at),
      };
    }
  }
  return null;
}
