import { relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import { inspect, types } from 'node:util';
import { runInNewContext } from 'node:vm';

const GEMFALL_CODE = fileURLToPath(new URL('../../../', import.meta.url));

// A file is a URL for an ES module, and a path for CommonJS.
const HEADING = /^((?:file:|\/|\w:\\).*):(\d+)\n/g;
const FRAME = /^ +at (?!.*\(eval at )(?:async )?(?:.*? \()??((?:file:|\/|\w:\\).*):(\d+):\d+\)?$/gm;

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
