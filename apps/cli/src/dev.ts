import { once } from 'node:events';
import { statSync } from 'node:fs';
import { relative } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { distinctUntilChanged, map } from 'rxjs';
import { notAFile } from '#game-files';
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
  if (!statSync(file, { throwIfNoEntry: false })?.isFile())
    throw new UserError(notAFile(file).lines);
  // No other setting is read, so the author's own database and address are never used.
  const own = { GEMFALL_BUILT_IN: 'none', GEMFALL_RATE_LIMIT: '0', GEMFALL_LOG_LEVEL: 'error' };
  const settings = { ...readSettings({ ...own, PORT: process.env.PORT }), GEMFALL_GAMES: [file] };

  const reloader = new Reloader(file);
  const site = new TrialSite(settings, reloader);
  // Closing the terminal must not leave the database behind either.
  const stopped = Promise.race([
    untilStopped('npm_lifecycle_script' in process.env),
    once(process, 'SIGHUP'),
  ]);
  try {
    const server = await listenForAuthor(settings.PORT, reloader, site);
    const isStarted = await Promise.race([
      reloader.start().then(() => true),
      stopped.then(() => false),
    ]);
    if (isStarted) {
      console.log(
        printable(`Gemfall is serving ${relative('.', file)} to you alone at ${server.url}`),
      );
      // Output that goes to a file in the project counts as a save, so a repeat would never end.
      const news = reloader.statuses.pipe(
        map(linesOf),
        distinctUntilChanged<readonly string[]>(isDeepStrictEqual),
      );
      news.subscribe((lines) => lines.forEach((line) => console.error(printable(line))));
      await stopped;
    }
    server.close();
  } finally {
    await Promise.all([reloader.stop(), site.stop()]);
  }
}

function linesOf({ loaded, failure }: Status): readonly string[] {
  const check = loaded?.check;
  return failure?.lines ?? (check && 'lines' in check ? check.lines : []);
}
