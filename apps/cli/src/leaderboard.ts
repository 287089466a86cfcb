import { connected, type ServerFlags } from './connection/connect.js';
import { leaderboardLines } from './views/ratings.js';

export interface LeaderboardFlags extends ServerFlags {
  readonly limit: number;
  readonly json?: boolean;
}

export function leaderboard(game: string, flags: LeaderboardFlags): Promise<void> {
  return connected(flags, { register: false }, async ({ client, games }) => {
    const page = await client.ratings.leaderboard(game, { limit: flags.limit });
    const name = games.find(({ id }) => id === game)?.name ?? game;
    console.log(flags.json ? JSON.stringify(page) : leaderboardLines(name, page).join('\n'));
  });
}
