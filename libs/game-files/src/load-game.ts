import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { dirname, relative, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { GameDefinition } from '#own-game';
import { GameFileError } from './game-file-error.js';
import { importGame } from './import-game.js';
import { badMembersOf } from './members.js';
import type { Texts } from './module-hooks.js';
import { lineOf } from './module-text.js';

/** A game as its file has it, with every member of the right kind. */
export interface LoadedGame {
  readonly definition: GameDefinition;
  /** The real path, whatever link or package led to it. */
  readonly file: string;
  /** Of that file, and of those that it imports by a path. */
  readonly urls: readonly string[];
  /** Changes whenever the text of one of them does. */
  readonly edition: string;
  readonly boardModule: string | undefined;
  /** `FILE:LINE`, as near as a search of the text finds a member. */
  readonly placeOf: (member: string) => string;
}

export async function loadGame(source: string): Promise<LoadedGame> {
  const { exported, texts } = await importGame(source);
  const [url = '', text = ''] = texts[0] ?? [];
  const file = fileURLToPath(url);
  const placeOf = (member: string): string => {
    const name = member.replace(/\W/g, '.');
    const declared = [`^\\s*${name}\\s*[:(]`, `(function|const) ${name}\\b`, `\\b${name}\\s*[:(]`];
    const clues = [...declared.map((clue) => new RegExp(clue)), 'export default', 'export '];
    return `${relative('.', file)}:${lineOf(text, clues)}`;
  };

  const game: unknown = Reflect.get(exported, 'default');
  if (typeof game !== 'object' || game === null) {
    const found =
      game === undefined ? 'There is no default export' : 'The default export is no object';
    throw new GameFileError([
      `${placeOf('default')}: ${found}. Write: export default defineGame({ … })`,
    ]);
  }
  const problems = badMembersOf(game).map(({ name, problem }) => `${placeOf(name)}: ${problem}`);
  if (problems.length > 0) throw new GameFileError(problems);

  const definition = game as GameDefinition;
  const boardModule = await boardOf(definition, file).catch((error: unknown) => {
    throw new GameFileError([
      `${placeOf('board')}: The board ${String(definition.board)} cannot be read (${String(error)}).`,
      "Name a file, by its path from the game's file.",
    ]);
  });
  const urls = texts.map(([each]) => each);
  return { definition, file, urls, edition: editionOf(texts), boardModule, placeOf };
}

async function boardOf({ board }: GameDefinition, file: string): Promise<string | undefined> {
  if (board === undefined) return undefined;
  const isUrl = board instanceof URL || board.startsWith('file:');
  const path = isUrl ? fileURLToPath(board) : resolve(dirname(file), board);
  return new TextDecoder().decode(await readFile(path));
}

/** Neither the files' paths count, nor the order in which they happened to load. */
function editionOf(texts: Texts): string {
  const all = JSON.stringify(texts.map(([, text]) => text).sort());
  return createHash('sha256').update(all).digest('hex').slice(0, 16);
}
