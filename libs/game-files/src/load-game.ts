import { relative } from 'node:path';
import { type BrowserBundle, sha256Hex } from '#match';
import type { GameDefinition } from '#own-game';
import { accountOf, doesNotLoad, GameFileError, mapStacks } from './author-errors.js';
import { bundleBoard } from './bundle-board.js';
import { type Bundle, bundleOf } from './bundle-game.js';
import { bundleRules, type SharedRules } from './bundle-rules.js';
import { badMembersOf } from './members.js';

/** A game as its file has it, with every member of the right kind. */
export interface LoadedGame {
  readonly definition: GameDefinition;
  /** The real path, whatever link or package led to it. */
  readonly file: string;
  /** That file, and all that it imports except packages. */
  readonly files: readonly string[];
  /** Changes whenever the text of one of them does. */
  readonly edition: string;
  /** Undefined if it has none, or was not loaded for browsers. */
  readonly board: BrowserBundle | undefined;
  /** Undefined unless it has `share`, and was loaded for browsers other than the author's. */
  readonly sharedRules: SharedRules | undefined;
  /** `FILE:LINE`, as near as a search of the text finds a member. */
  readonly placeOf: (member: string) => string;
}

export interface LoadOptions {
  /** False builds nothing for browsers, which saves time where only the rules are needed. */
  readonly forBrowsers?: boolean;
  /** Builds for the author's own browser: readable, and with a source map. */
  readonly debug?: boolean;
}

export async function loadGame(
  source: string,
  { forBrowsers = true, debug = false }: LoadOptions = {},
): Promise<LoadedGame> {
  const bundle = await bundleOf(source);
  const [[file, text] = ['', '']] = bundle.texts;
  const placeOf = (member: string): string => `${relative('.', file)}:${lineOf(member, text)}`;

  const game = await defaultExportOf(source, bundle);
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
  const board = forBrowsers ? await bundleBoard({ definition, file, placeOf }, debug) : undefined;
  const sharedRules =
    forBrowsers && !debug && definition.share
      ? await bundleRules(bundle, placeOf('share'))
      : undefined;
  const files = [...bundle.texts.keys()];
  return { definition, file, files, edition: editionOf(bundle), board, sharedRules, placeOf };
}

async function defaultExportOf(source: string, { code, packages }: Bundle): Promise<unknown> {
  mapStacks();
  try {
    const url = `data:text/javascript;base64,${Buffer.from(code).toString('base64')}`;
    return Reflect.get((await import(url)) as object, 'default');
  } catch (thrown) {
    const { text } = accountOf(thrown, '.');
    throw doesNotLoad(
      source,
      text.replace(/file:[^']+/, (url) => packages.get(url) ?? url),
    );
  }
}

/** The first line that holds the best of the clues that is there at all, or else line 1. */
function lineOf(member: string, text: string): number {
  const name = member.replace(/\W/g, '.');
  const declared = [`^\\s*${name}\\s*[:(]`, `(function|const) ${name}\\b`, `\\b${name}\\s*[:(]`];
  const clues = [...declared, 'export default', 'export '].map((clue) => new RegExp(clue));
  const lines = text.split('\n');
  const found = clues.map((clue) => lines.findIndex((line) => clue.test(line)));
  return (found.find((index) => index >= 0) ?? 0) + 1;
}

/** Neither the files' paths count, nor the order in which they happened to load. */
function editionOf({ texts }: Bundle): string {
  return sha256Hex(JSON.stringify([...texts.values()].sort())).slice(0, 16);
}
