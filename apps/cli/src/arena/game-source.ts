import type { Game } from '#match';
import { UserError } from '../failure.js';
import { type GameFlags, gamesIn, isGameFile, rulebookFor } from '../own-games.js';

/** What the command line says of the game. Threads are handed this, and each loads it. */
export interface GameSource extends GameFlags {
  /** A game's id, or its file. */
  readonly name: string;
}

export async function loadGame(source: GameSource): Promise<Game> {
  const { name } = source;
  const games = isGameFile(name) ? await gamesIn([name]) : (await rulebookFor(source)).games;
  const game = isGameFile(name) ? games[0] : games.find(({ id }) => id === name);
  if (game) return game;
  throw new UserError(
    `There is no game "${name}". Name ${games.map(({ id }) => id).join(' or ')}, or a game's file.`,
  );
}
