// Errors as the author of a game or a bot needs them: with their own file and line.
import { existsSync } from 'node:fs';
import { findSourceMap } from 'node:module';
import { relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import { inspect, types } from 'node:util';
import { runInNewContext } from 'node:vm';

/** A game that cannot be used. Its lines are for its author: what is wrong, where, and what to do. */
export class GameFileError extends Error {
  override readonly name = 'GameFileError';

  constructor(
    readonly lines: readonly string[],
    /** The file that does not build, if that is the fault. */
    readonly file?: string,
  ) {
    super(lines.join(' '));
  }
}

/** `problem` names the file and line, if they are known. */
export function doesNotLoad(source: string, problem: string, file?: string): GameFileError {
  return new GameFileError(
    [`${source} does not load: ${problem}.`, 'Mend that, and try again.'],
    file,
  );
}

export function notAFile(source: string): GameFileError {
  const problem = existsSync(source)
    ? 'is a folder. Name the file in it'
    : 'does not exist. Check the path';
  return new GameFileError([`The game ${source} ${problem}.`]);
}

const GEMFALL_CODE = fileURLToPath(new URL('../../../', import.meta.url));

// A file is a URL for an ES module, and a path for CommonJS.
const HEADING = /^((?:file:|\/|\w:\\).*):(\d+)\n/g;
const FRAME = /^ +at (?!.*\(eval at )(?:async )?(?:.*? \()??((?:file:|\/|\w:\\).*):(\d+):\d+\)?$/gm;

const BUNDLED_PLACE = /(gemfall:\/\/game\/\w+):(\d+):(\d+)/g;
let areStacksMapped = false;

/**
 * From now on, this thread's stacks name the author's files and lines in place of a bundle's. Node
 * reads the source map of a module that is in no file, but does not apply it to stacks by itself.
 */
export function mapStacks(): void {
  if (areStacksMapped) return;
  areStacksMapped = true;
  process.setSourceMapsEnabled(true);
  const format = Error.prepareStackTrace.bind(Error);
  Error.prepareStackTrace = (error, frames) =>
    String(format(error, frames)).replace(BUNDLED_PLACE, (place, url: string, line, column) => {
      const origin = findSourceMap(url)?.findOrigin(Number(line), Number(column));
      if (!origin || !('fileName' in origin)) return place;
      return `${fileURLToPath(origin.fileName)}:${origin.lineNumber}:${origin.columnNumber}`;
    });
}

/** What a bot or a game threw and where, in a line. Files are named from `folder`. */
export function accountOf(thrown: unknown, folder: string): { text: string; stack: string | null } {
  if (thrown instanceof SyntaxError) addHeading(thrown);
  if (types.isNativeError(thrown) || thrown instanceof Error) {
    const text = `${String(thrown).slice(0, 200)}${placeOf(thrown, folder)}`;
    return { text, stack: inspect(thrown).slice(0, 20_000) };
  }
  const shown = inspect(thrown, { breakLength: Infinity }).slice(0, 200);
  return { text: `${shown}, which is not an Error and so has no location`, stack: null };
}

/** ` at FILE:LINE` for the innermost line that the author wrote, or nothing. */
export function placeOf(error: Error, folder: string): string {
  // A message may quote another error's stack.
  const stack = String(error.stack).replace(`: ${error.message}`, '');
  const places = [...stack.matchAll(HEADING), ...stack.matchAll(FRAME)].flatMap(
    ([, name = '', line = '']) => {
      const file = name.startsWith('file:') ? fileURLToPath(name) : name;
      return file.startsWith(GEMFALL_CODE) ? [] : `${relative(folder, file)}:${line}`;
    },
  );
  const place = places.find((text) => !text.includes('node_modules')) ?? places[0];
  return place === undefined ? '' : ` at ${place}`;
}

/**
 * The error that `import()` gives for a module that does not parse names no file. Node knows the
 * file and line, and puts them at the head of the stack when the error passes through `vm`.
 */
function addHeading(error: SyntaxError): void {
  const { stack } = error;
  try {
    runInNewContext('throw error', { error }, { displayErrors: true });
  } catch {
    // Any other SyntaxError, such as JSON's, gets a heading that says nothing.
    if (!error.stack?.match(HEADING)) Reflect.set(error, 'stack', stack);
  }
}
