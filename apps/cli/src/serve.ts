import { gameSources, vetGames } from '#game-files';
import { printable } from '#narration';
import { serveUntilStopped } from '#server';
import { readSettings } from '#settings';
import { explainFile, type GameFlags, gamesIn } from './own-games.js';

/** As the server's own `main.ts`, with the games that `--game` adds. */
export async function serve(flags: GameFlags = {}): Promise<void> {
  const settings = { ...readSettings(process.env), GEMFALL_GAMES: gameSources(flags, process.env) };
  await admit(settings.GEMFALL_GAMES);
  await serveUntilStopped(settings);
}

/** Refuses a broken or clashing game before the database is touched. */
async function admit(sources: readonly string[]): Promise<void> {
  const warnings = await vetGames(sources).catch(explainFile);
  await gamesIn(sources);
  for (const line of warnings) console.error(printable(line));
}
