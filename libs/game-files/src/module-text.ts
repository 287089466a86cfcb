import { extname } from 'node:path';

const COMMONJS = /\bmodule\.exports\b|\bexports\.\w+ *=/;
const ES_MODULE = /^\s*(import|export)\s/m;

/**
 * One of a game's files as an ES module, with every line where it was, so that stacks need no
 * source map. It is null for CommonJS. The text decides that, and not the nearest package.json.
 */
export async function asJavaScript(url: string, text: string): Promise<string | null> {
  const extension = extname(url);
  if (extension === '.json') return `export default JSON.parse(${JSON.stringify(text)});`;
  if (extension === '.ts' || extension === '.mts') return withoutTypes(url, text);
  return extension === '.cjs' || (COMMONJS.test(text) && !ES_MODULE.test(text)) ? null : text;
}

async function withoutTypes(url: string, text: string): Promise<string> {
  const { transform } = await import('sucrase');
  try {
    return transform(text, { transforms: ['typescript'], disableESTransforms: true }).code;
  } catch (error) {
    const { message, loc } = error as SyntaxError & { loc?: { line: number } };
    throw errorAt(url, loc?.line ?? 1, new SyntaxError(message.replace(/ \(\d+:\d+\)$/, '')));
  }
}

/** Heads an error's stack with a place, as Node does for a module that does not parse. */
export function errorAt(url: string, line: number, error: Error): Error {
  return Object.assign(error, { stack: `${url}:${line}\n${String(error)}` });
}

/** The first line that holds the first of the clues that is there at all, or else line 1. */
export function lineOf(text: string, clues: readonly (string | RegExp)[]): number {
  const lines = text.split('\n');
  const found = clues.map((clue) =>
    lines.findIndex((line) => (typeof clue === 'string' ? line.includes(clue) : clue.test(line))),
  );
  return (found.find((index) => index >= 0) ?? 0) + 1;
}
