import { relative } from 'node:path';
import { BUILT_IN } from '#games';
import { type Game, Rulebook } from '#match';
import type { Origin } from '#own-game';
import { GameFileError } from './author-errors.js';
import type { LoadedGame, LoadOptions } from './load-game.js';

/** The built-in games, and those in some files or packages. A failure is a `GameFileError`. */
export async function openRulebook(
  sources: readonly string[] = [],
  {
    isServed,
    forBrowsers = false,
  }: Pick<Origin, 'isServed'> & Pick<LoadOptions, 'forBrowsers'> = {},
): Promise<Rulebook> {
  if (sources.length === 0) return new Rulebook(BUILT_IN);
  const [{ loadGame }, { timedGame }] = await Promise.all([
    import('./load-game.js'),
    import('./timed-game.js'),
  ]);
  const loaded: LoadedGame[] = [];
  for (const source of sources) {
    const game = await loadGame(source, { forBrowsers });
    if (loaded.some(({ file }) => file === game.file)) continue;
    refuseClash(game, loaded);
    loaded.push(game);
  }
  const own = loaded.map(({ definition, file, edition, board }): Game =>
    timedGame(definition, { file, edition, board, isServed }),
  );
  return new Rulebook([...BUILT_IN, ...own]);
}

function refuseClash(game: LoadedGame, others: readonly LoadedGame[]): void {
  const { id, rulesVersion = 1 } = game.definition;
  if (BUILT_IN.some((builtIn) => builtIn.id === id)) {
    throw new GameFileError([
      `${game.placeOf('id')}: The id "${id}" belongs to a built-in game. Choose another.`,
    ]);
  }
  const twin = others.find(
    ({ definition }) => definition.id === id && (definition.rulesVersion ?? 1) === rulesVersion,
  );
  if (twin) {
    throw new GameFileError([
      `${relative('.', twin.file)} and ${relative('.', game.file)} are both "${id}" at rulesVersion ${rulesVersion}.`,
      'Give one of them another id, or the newer one a higher rulesVersion.',
    ]);
  }
}

/** The files and packages that `GEMFALL_GAMES` and `--game` name. */
export function gameSources(
  flags: { readonly game?: readonly string[] },
  env: Readonly<Record<string, string | undefined>>,
): string[] {
  const listed = (env.GEMFALL_GAMES ?? '').split(',').map((source) => source.trim());
  return [...new Set([...listed.filter((source) => source !== ''), ...(flags.game ?? [])])];
}
