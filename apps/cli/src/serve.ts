import { once } from 'node:events';
import { gameSources, vetGames } from '#game-files';
import { printable } from '#narration';
import { startServer } from '#server';
import { readSettings } from '#settings';
import { explainFile, type GameFlags, gamesIn } from './own-games.js';

const LONGEST_STOP_MS = 15_000;

/** Serves until it is told to stop. The URL goes to stdout, and the log to stderr. */
export async function serve(flags: GameFlags = {}): Promise<void> {
  const settings = { ...readSettings(process.env), GEMFALL_GAMES: gameSources(flags, process.env) };
  await admit(settings.GEMFALL_GAMES);
  const server = await startServer(settings);
  // npm passes on a Ctrl-C that the terminal has already sent, so a second signal changes nothing.
  const signals = new EventTarget();
  for (const signal of ['SIGINT', 'SIGTERM']) {
    process.on(signal, () => signals.dispatchEvent(new Event('stop')));
  }
  // npm starts us through a shell, which dies of a SIGTERM without passing it on.
  if (process.env.npm_package_name === 'gemfall' && process.env.npm_lifecycle_event === 'start') {
    const shell = process.ppid;
    setInterval(
      () => process.ppid === shell || signals.dispatchEvent(new Event('stop')),
      250,
    ).unref();
  }
  console.log(`Gemfall is serving at ${server.url}`);
  await once(signals, 'stop');
  // A database that has frozen would never acknowledge the goodbye.
  setTimeout(() => process.exit(1), LONGEST_STOP_MS).unref();
  await server.stop();
}

/** Refuses a broken or clashing game before the database is touched. */
async function admit(sources: readonly string[]): Promise<void> {
  const warnings = await vetGames(sources).catch(explainFile);
  await gamesIn(sources);
  for (const line of warnings) console.error(printable(line));
}
