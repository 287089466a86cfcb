import { statSync } from 'node:fs';
import { register } from 'node:module';
import { pathToFileURL } from 'node:url';
import { getEnvironmentData, setEnvironmentData } from 'node:worker_threads';
import { GameFileError } from './game-file-error.js';
import { GAME, TEXTS, type Texts } from './module-hooks.js';
import { accountOf } from './thrown.js';

// A thread inherits the texts that its parent read. However late it starts, and whatever has been
// edited by then, it plays by the same rules.
const READ = 'gemfall/game-files';
const alreadyRead = (): Texts => (getEnvironmentData(READ) as Texts | undefined) ?? [];

let hooked = false;

/** Runs the module that a path or a package's name means. Its own text comes first in `texts`. */
export async function importGame(source: string): Promise<{ exported: object; texts: Texts }> {
  const name = encodeURIComponent(specifierOf(source));
  if (!hooked) register('./module-hooks.js', import.meta.url, { data: alreadyRead() });
  hooked = true;
  const exported = (await import(GAME + name).catch((thrown: unknown) => {
    throw failureOf(source, thrown);
  })) as object;
  const { default: texts } = (await import(TEXTS + name)) as { default: Texts };
  setEnvironmentData(READ, [...new Map([...alreadyRead(), ...texts])]);
  return { exported, texts };
}

function specifierOf(source: string): string {
  const found = statSync(source, { throwIfNoEntry: false });
  if (found?.isFile()) return pathToFileURL(source).href;
  if (/^@?\w[\w./-]*$/.test(source)) return source;
  const problem = found ? 'is a folder. Name the file in it' : 'does not exist. Check the path';
  throw new GameFileError([`The game ${source} ${problem}.`]);
}

function failureOf(source: string, thrown: unknown): GameFileError {
  if (Reflect.get(Object(thrown), 'code') === 'ERR_MODULE_NOT_FOUND' && !isFile(source)) {
    return new GameFileError([
      `The game ${source} is neither a file nor a package that loads from ${process.cwd()}.`,
      `Check the path, or install the package. ${accountOf(thrown, '.').text}`,
    ]);
  }
  return new GameFileError([
    `${source} does not load: ${accountOf(thrown, '.').text}.`,
    'Mend that, and try again.',
  ]);
}

const isFile = (path: string): boolean => !!statSync(path, { throwIfNoEntry: false })?.isFile();
