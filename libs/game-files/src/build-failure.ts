import { isBuiltin } from 'node:module';
import type { BuildFailure, Message } from 'esbuild';
import { doesNotLoad, GameFileError } from './author-errors.js';

/** An import that names a file, and not a package. */
export const BY_PATH = /^(\.{0,2}\/|\.{1,2}$|file:|#)/;
const CONFIG = /[jt]sconfig[^/]*\.json$/;

/** What esbuild threw, as a `GameFileError` with the author's file and line. */
export function failureOf(source: string, error: unknown): unknown {
  const { errors = [], warnings = [] } = error as Partial<BuildFailure>;
  const [first] = errors;
  if (!first) return error;
  const { text, location } = first;
  const missing = /^Could not resolve "(.*)"/.exec(text)?.[1];
  if (!location) {
    return missing === undefined
      ? doesNotLoad(source, text)
      : new GameFileError([
          `The game ${source} is neither a file nor a package that loads from ${process.cwd()}.`,
          'Check the path, or install the package.',
        ]);
  }
  const failure = (problem: string): GameFileError => doesNotLoad(source, problem, location.file);
  if (first.pluginName) return failure(located(first));
  const ending = /^No loader is configured for "(.*?)"/.exec(text)?.[1];
  if (ending !== undefined) {
    const problem = located({ text: `A "${ending}" file cannot be imported`, location });
    return failure(
      `${problem}. Convert it to code, JSON, CSS, or a usual kind of image, font or sound`,
    );
  }
  if (!missing) return failure(`SyntaxError: ${located(first)}`);
  const problem = `Error: ${located({ text: `Cannot find "${missing}"`, location })}`;
  if (BY_PATH.test(missing)) return failure(`${problem}. Check its path`);
  if (isBuiltin(missing))
    return failure(`${problem}. It is part of Node, and a browser does not have it`);
  // esbuild goes on without the `paths` of a tsconfig that it cannot read.
  const config = [...errors, ...warnings].find((one) => CONFIG.test(one.location?.file ?? ''));
  const remedy = config
    ? `This may be why: ${located(config)}`
    : "Check its name, and install it or add it to tsconfig's paths";
  return failure(`${problem}. ${remedy}`);
}

function located({ text, location }: Pick<Message, 'text' | 'location'>): string {
  return location ? `${text} at ${location.file}:${location.line}` : text;
}
