import { connected, type ServerFlags } from './connection/connect.js';
import { usualGame } from './usual-game.js';
import { leaderboardLines } from './views/ratings.js';

export interface LeaderboardFlags extends ServerFlags {
  readonly limit: number;
  readonly json?: boolean;
}

export function leaderboard(named: string | undefined, flags: LeaderboardFlags): Promise<void> {
  return connected(flags, { register: false }, async ({ client, games, gameOf }) => {
    const game = named ?? usualGame(games);
    const page = await client.ratings.leaderboard(game, { limit: flags.limit });
    const name = (await gameOf(game))?.name ?? game;
    console.log(flags.json ? JSON.stringify(page) : leaderboardLines(name, page).join('\n'));
  });
}
