import { existsSync, lstatSync, readdirSync, statSync } from 'node:fs';
import { delimiter, dirname, resolve, sep } from 'node:path';
import { UserError } from '../failure.js';

/** What an empty folder may hold: a new repository, Finder's notes, and the package being run. */
const HARMLESS = /^(\.git|\.DS_Store|gemfall-.*\.tgz)$/;

/** npm puts a project's path on the PATH, npm 10 and tsx read it as a URL, and esbuild as a glob. */
const TROUBLESOME = [delimiter, '#', '%', '?', '*', '\\'].filter((sign) => sign !== sep);

/** Refuses any path but that of an empty folder, or of one that can be made. */
export function requireFreeFolder(folder: string): void {
  if (folder.trim() === '') throw new UserError('Name a folder, as in: gemfall new my-game');
  const path = resolve(folder);
  const sign = TROUBLESOME.find((one) => path.includes(one));
  if (sign !== undefined) {
    throw new UserError(
      `npm and other tools fail in a project whose path has "${sign}" in it, as ${path} has. Name another folder. The game's name can be changed afterwards, in game.ts and site.env.`,
    );
  }
  const nearest = nearestEntry(path);
  if (!existsSync(nearest) || !statSync(nearest).isDirectory()) {
    throw new UserError(`${nearest} is in the way: it is not a folder. Name another, or move it.`);
  }
  if (nearest !== path) return;
  const [first, ...others] = readdirSync(path).filter((name) => !HARMLESS.test(name));
  if (first === undefined) return;
  const more = others.length > 0 ? ` and ${others.length} more` : '';
  throw new UserError(
    `${path} is not empty: it holds ${first}${more}. Name a new or empty folder.`,
  );
}

/** The longest part of a path that is there, even if only as a broken link. */
function nearestEntry(path: string): string {
  try {
    lstatSync(path);
    return path;
  } catch {
    return dirname(path) === path ? path : nearestEntry(dirname(path));
  }
}
