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

export const ratingsAfter = (caller, { id }) =>
  caller.ok('GET', `/v1/matches/${id}/ratings?wait=30`);

export const ratingsOf = async (player) => (await player.ok('GET', '/v1/me')).ratings;
