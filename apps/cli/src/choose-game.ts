import type { GameInfo } from '#client';
import { gameSources, vetGames } from '#game-files';
import type { Game } from '#match';
import { UserError } from './failure.js';
import { explainFile, gamesIn, isGameFile } from './own-games.js';
import type { PlayFlags } from './play/flags.js';

/** What `gemfall play` is to play. */
export interface ChosenGame {
  /** Undefined leaves it to `usualGame`. */
  readonly id: string | undefined;
  /** With the game's file under `game`, if that is how it was named. */
  readonly flags: PlayFlags;
  /** The games of one's own that the server must have. */
  readonly own: readonly Game[];
}

/** The game that is named, or else the first that `--game` gives. */
export async function chooseGame(name: string | undefined, given: PlayFlags): Promise<ChosenGame> {
  if (name !== undefined && isGameFile(name))
    return chooseGame(undefined, { ...given, game: [name, ...(given.game ?? [])] });
  // As `serve` does: a match would otherwise stop at the first mistake, with no word of advice.
  const local = given.server ? [] : gameSources(given, process.env);
  await vetGames(local).catch(explainFile);
  const flagged = await gamesIn(given.game ?? []);
  const id = name ?? flagged[0]?.id;
  const listed = (await gamesIn(local)).filter((game) => game.id === id);
  return { id, flags: given, own: [...flagged, ...listed] };
}

/** Only a server that the console has started loads the console's files. */
export function requireServed({ own, flags }: ChosenGame, served: readonly GameInfo[]): void {
  const missing = own.find(
    (game) =>
      !served.some(({ id, rulesVersion }) => id === game.id && rulesVersion >= game.rulesVersion),
  );
  if (!missing) return;
  const lacks = `does not have ${missing.id} version ${missing.rulesVersion}.`;
  throw new UserError(
    flags.server
      ? [`The server at ${flags.server} ${lacks}`, 'It must be started with --game and that file.']
      : [
          `Another server is running on the data folder, and ${lacks}`,
          'Stop it, start it again with --game, or set GEMFALL_DATA_DIR to another folder.',
        ],
  );
}
