// Node's module hooks for a game's own files: its module, and all that it reaches by a path. They
// run in a thread of their own, and leave every other module to Node.
import { readFileSync, statSync } from 'node:fs';
import type { InitializeHook, LoadHook, ResolveHook } from 'node:module';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { asJavaScript, errorAt, lineOf } from './module-text.js';

/** Importing this before a URL or a package's name gives the game's module. */
export const GAME = 'gemfall-game:';
/** Importing this before the same gives its `Texts`, with its own first. */
export const TEXTS = 'gemfall-texts:';

/** The URL and the text of each file. */
export type Texts = readonly (readonly [url: string, text: string])[];

const BY_PATH = /^(\.{0,2}\/|\.{1,2}$|file:|#)/;

let texts = new Map<string, string>();
const entries = new Map<string, string>();
/** For each of the games' own files, the others that it imports. */
const imports = new Map<string, Set<string>>();

export const initialize: InitializeHook<Texts> = (known) => {
  texts = new Map(known);
};

export const resolve: ResolveHook = async (specifier, context, next) => {
  if (specifier.startsWith(TEXTS)) return { url: specifier, shortCircuit: true };
  if (specifier.startsWith(GAME)) {
    const name = decodeURIComponent(specifier.slice(GAME.length));
    const found = await next(name, { ...context, parentURL: pathToFileURL('./').href });
    entries.set(name, found.url);
    return own(found.url);
  }
  const { parentURL = '' } = context;
  const imported = imports.get(parentURL);
  if (!imported) return next(specifier, context);
  // The Gemfall that runs a game is the one that it means, whether or not one is installed near it.
  const from = specifier.startsWith('gemfall/') ? import.meta.url : parentURL;
  try {
    const found = await next(withExtension(specifier, from), { ...context, parentURL: from });
    if (!BY_PATH.test(specifier) || !/\.([cm]?[jt]s|json)$/.test(found.url)) return found;
    imported.add(found.url);
    return own(found.url);
  } catch {
    const line = lineOf(textOf(parentURL), [`'${specifier}'`, `"${specifier}"`]);
    const remedy = BY_PATH.test(specifier) ? 'Check its path' : 'Check its name, or install it';
    throw errorAt(parentURL, line, new Error(`Cannot find "${specifier}". ${remedy}`));
  }
};

export const load: LoadHook = async (url, context, next) => {
  if (url.startsWith(TEXTS)) {
    const urls = new Set([entries.get(decodeURIComponent(url.slice(TEXTS.length))) ?? '']);
    for (const each of urls) imports.get(each)?.forEach((other) => urls.add(other));
    const all: Texts = [...urls].map((each) => [each, textOf(each)]);
    return {
      format: 'module',
      source: `export default ${JSON.stringify(all)}`,
      shortCircuit: true,
    };
  }
  if (!imports.has(url)) return next(url, context);
  const source = await asJavaScript(url, textOf(url));
  if (source === null) return { format: 'commonjs', shortCircuit: true };
  return { format: 'module', source, shortCircuit: true };
};

function own(url: string): { url: string } {
  if (!imports.has(url)) imports.set(url, new Set());
  return { url };
}

/** Without a byte-order mark, and with one kind of line end, as on any machine. */
function textOf(url: string): string {
  const text =
    texts.get(url) ?? new TextDecoder().decode(readFileSync(new URL(url))).replaceAll('\r\n', '\n');
  texts.set(url, text);
  return text;
}

/** TypeScript's authors write `./cards.js` or `./cards` for `./cards.ts`. */
function withExtension(specifier: string, parentURL: string): string {
  if (!specifier.startsWith('.')) return specifier;
  const endings = ['.ts', '.js', '/index.ts', '/index.js'].map((ending) => specifier + ending);
  const isFile = (path: string): boolean | undefined =>
    statSync(fileURLToPath(new URL(path, parentURL)), { throwIfNoEntry: false })?.isFile();
  return [specifier, specifier.replace(/js$/, 'ts'), ...endings].find(isFile) ?? specifier;
}
