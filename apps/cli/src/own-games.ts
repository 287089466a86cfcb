// Games of one's own, as the commands are told of them.
import { relative } from 'node:path';
import { accountOf, GameFileError, gameSources, openRulebook } from '#game-files';
import { type Game, GameFault, type Rulebook } from '#match';
import { UserError } from './failure.js';

export interface GameFlags {
  /** Files or packages. */
  readonly game?: readonly string[];
}

/** The built-in games, and those of `--game` and `GEMFALL_GAMES`. */
export function rulebookFor(flags: GameFlags): Promise<Rulebook> {
  return openRulebook(gameSources(flags, process.env)).catch(explainFile);
}

/** The rules by which a console checks its matches. `GEMFALL_GAMES` is only for a server of its own. */
export function rulebookForPlay(
  flags: GameFlags & { readonly server?: string },
): Promise<Rulebook> {
  return flags.server ? openRulebook(flags.game ?? []).catch(explainFile) : rulebookFor(flags);
}

/** An id has no dot or slash, so an argument that has one is a file. */
export const isGameFile = (argument: string): boolean => /[./\\]/.test(argument);

/** The games in some files or packages, in their order. */
export async function gamesIn(sources: readonly string[]): Promise<Game[]> {
  const { games } = await openRulebook(sources).catch(explainFile);
  return games.filter(({ file }) => file !== undefined);
}

export function explainFile(error: unknown): never {
  throw error instanceof GameFileError ? new UserError(error.lines) : error;
}

/** Throws an error again. If it is a game's own fault, it then names the file and line. */
export function explainFault(error: unknown, games: readonly Game[], where = ''): never {
  if (!(error instanceof GameFault)) throw error;
  const file = relative('.', games.find(({ id }) => id === error.gameId)?.file ?? '');
  throw new UserError([
    `${error.message} ${accountOf(error.cause, process.cwd()).text}.`,
    `The fault is in ${file}${where}. "gemfall check" may say how to mend it.`,
  ]);
}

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
