import { realpathSync, statSync } from 'node:fs';
import { dirname, relative, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Plugin } from 'esbuild';
import type { BrowserBundle } from '#match';
import type { GameDefinition } from '#own-game';
import { GameFileError } from './author-errors.js';
import { bundleForBrowser } from './bundle-for-browser.js';

interface GameFile {
  readonly definition: GameDefinition;
  readonly file: string;
  readonly placeOf: (member: string) => string;
}

/** Builds the board that a game names, if it names one. */
export async function bundleBoard(
  { definition, file, placeOf }: GameFile,
  debug: boolean,
): Promise<BrowserBundle | undefined> {
  const { board } = definition;
  if (board === undefined) return undefined;
  let entry: string;
  try {
    const isUrl = board instanceof URL || board.startsWith('file:');
    entry = realpathSync(isUrl ? fileURLToPath(board) : resolve(dirname(file), board));
    if (!statSync(entry).isFile()) throw new Error('It is a folder');
  } catch (error) {
    throw new GameFileError([
      `${placeOf('board')}: The board ${String(board)} cannot be read (${String(error)}).`,
      "Name a file, by its path from the game's file.",
    ]);
  }
  const plugins = definition.share ? [] : [withholding(file)];
  return bundleForBrowser({ entry, name: 'board', debug, plugins });
}

/** Refuses to put a game's file into its board. An import of types is gone before it gets here. */
const withholding = (gameFile: string): Plugin => ({
  name: 'withholding',
  setup(build) {
    const text =
      `Importing ${relative('.', gameFile)} would send the rules to every browser. Write "import type", ` +
      'move what the board needs to another file, or give the game "share: true". It is imported';
    build.onLoad({ filter: /./, namespace: 'file' }, ({ path }) =>
      path === gameFile ? { errors: [{ text }] } : undefined,
    );
  },
});
