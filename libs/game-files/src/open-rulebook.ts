import { relative } from 'node:path';
import { BUILT_IN } from '#games';
import { type Game, Rulebook } from '#match';
import type { Origin } from '#own-game';
import { GameFileError } from './author-errors.js';
import type { LoadedGame, LoadOptions } from './load-game.js';

type Purpose = Pick<Origin, 'isServed'> & LoadOptions;

/** The built-in games, and those in some files or packages. A failure is a `GameFileError`. */
export async function openRulebook(
  sources: readonly string[] = [],
  purpose: Purpose = {},
): Promise<Rulebook> {
  const own = sources.length > 0 ? await openGames(sources, purpose) : [];
  return new Rulebook([...BUILT_IN, ...own.map(({ game }) => game)]);
}

/** The games in some files or packages, each as its file has it and as a match takes it. */
export async function openGames(
  sources: readonly string[],
  { isServed, forBrowsers = false, debug }: Purpose,
): Promise<(LoadedGame & { readonly game: Game })[]> {
  const [{ loadGame }, { timedGame }] = await Promise.all([
    import('./load-game.js'),
    import('./timed-game.js'),
  ]);
  const loaded: LoadedGame[] = [];
  for (const source of sources) {
    const game = await loadGame(source, { forBrowsers, debug });
    if (loaded.some(({ file }) => file === game.file)) continue;
    refuseClash(game, loaded);
    loaded.push(game);
  }
  return loaded.map((one) => ({ ...one, game: timedGame(one.definition, { ...one, isServed }) }));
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
