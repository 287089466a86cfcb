import { once } from 'node:events';
import { statSync } from 'node:fs';
import { relative } from 'node:path';
import { printable } from '#narration';
import { untilStopped } from '#server';
import { readSettings } from '#settings';
import { listenForAuthor } from './dev/dev-server.js';
import type { Status } from './dev/protocol.js';
import { Reloader } from './dev/reloader.js';
import { TrialSite } from './dev/trial-site.js';
import { UserError } from './failure.js';

/** Serves one game to its author, and loads it again on each save. */
export async function dev(file: string): Promise<void> {
  const found = statSync(file, { throwIfNoEntry: false });
  if (!found?.isFile()) {
    const problem = found ? 'is a folder. Name the file in it' : 'does not exist. Check the path';
    throw new UserError(`The game ${file} ${problem}.`);
  }
  // No other setting is read, so the author's own database and address are never used.
  const own = { GEMFALL_BUILT_IN: 'none', GEMFALL_RATE_LIMIT: '0', GEMFALL_LOG_LEVEL: 'error' };
  const settings = { ...readSettings({ ...own, PORT: process.env.PORT }), GEMFALL_GAMES: [file] };

  const reloader = new Reloader(file);
  const site = new TrialSite(settings, reloader);
  // Closing the terminal must not leave the database behind either.
  const stopped = Promise.race([untilStopped(), once(process, 'SIGHUP')]);
  try {
    const server = await listenForAuthor(settings.PORT, reloader, site);
    await reloader.start();
    console.log(
      printable(`Gemfall is serving ${relative('.', file)} to you alone at ${server.url}`),
    );
    reloader.statuses.subscribe(tellTerminal);
    await stopped;
    await server.close();
  } finally {
    await Promise.all([reloader.stop(), site.stop()]);
  }
}

function tellTerminal({ loaded, failure }: Status): void {
  const check = loaded?.check;
  const lines = failure?.lines ?? (check && 'lines' in check ? check.lines : []);
  for (const line of lines) console.error(printable(line));
}
