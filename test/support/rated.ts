import { APPEND, EVENT_COLUMNS, Snapshots, valuesOf } from '#event-store';
import { BUILT_IN } from '#games';
import { decide, fold, Rulebook, runsOutAt } from '#match';
import { sql } from './databases.mjs';
import { pair } from './http.mjs';

/** A rated match in which both move, and then `loser` resigns. `winner` has seat 0. */
export async function beat(winner, loser, request = {}) {
  const match = await pair(winner, loser, { game: 'rpsls', ...request });
  const moved = new Set();
  while (moved.size < 2) {
    for (const player of [winner, loser]) {
      const [move] = (await player.read(match)).legalMoves;
      if (!move) continue;
      await player.move(match, move);
      moved.add(player);
    }
  }
  return loser.act(match, 'resign');
}

/** Stores the timeout that a server would store at the deadline, with no wait for it. */
export async function runOut({ DATABASE_URL }, { id }) {
  const rulebook = new Rulebook(BUILT_IN);
  const log = `SELECT ${EVENT_COLUMNS} FROM events WHERE match_id = $1 ORDER BY version`;
  const match = fold(rulebook, await sql(DATABASE_URL, log, [id]));
  const step = decide(rulebook.of(match.setup), match, { type: 'run-out' }, runsOutAt(match));
  await sql(DATABASE_URL, APPEND.text, valuesOf([{ step }], new Snapshots(rulebook)));
}

export const ratingsAfter = (caller, { id }) =>
  caller.ok('GET', `/v1/matches/${id}/ratings?wait=30`);

export const ratingsOf = async (player) => (await player.ok('GET', '/v1/me')).ratings;
