// esbuild joins a game's own files into one module, in memory. Packages are left for Node to load.
import { readFileSync, realpathSync, statSync } from 'node:fs';
import { dirname, extname, join, resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { getEnvironmentData, setEnvironmentData } from 'node:worker_threads';
import type { Loader, Plugin } from 'esbuild';
import { sha256Hex } from '#match';
import { notAFile } from './author-errors.js';
import { BY_PATH, failureOf } from './build-failure.js';

/** A game, ready to be imported. */
export interface Bundle {
  /** An ES module, with a source map that leads back to the author's lines. */
  readonly code: string;
  /** The text of each of the game's own files by its real path, with the main one first. */
  readonly texts: ReadonlyMap<string, string>;
  /** The name that the author wrote for each package, by the URL that `code` has for it. */
  readonly packages: ReadonlyMap<string, string>;
}

/** From here, esbuild finds `gemfall/…` in the Gemfall that is running. */
export const GEMFALL_FOLDER = fileURLToPath(new URL('.', import.meta.url));

/**
 * Bundles the game that a path or a package's name means, once in a process. A thread inherits its
 * parent's bundles, so it plays by the same rules, whatever has been edited before it starts.
 */
export async function bundleOf(source: string): Promise<Bundle> {
  const bundle =
    (getEnvironmentData(keyOf(source)) as Bundle | undefined) ?? (await buildBundle(source));
  useBundle(source, bundle);
  return bundle;
}

/** From now on, this is the bundle of that source here, and in the threads that start from here. */
export function useBundle(source: string, bundle: Bundle): void {
  setEnvironmentData(keyOf(source), bundle);
}

const keyOf = (source: string): string => `gemfall/game/${resolve(source)}`;

/** Bundles the files as they are now. */
export async function buildBundle(source: string): Promise<Bundle> {
  const esbuild = await import('esbuild');
  const [texts, packages] = [new Map<string, string>(), new Map<string, string>()];
  const folder = dirname(resolve(source));
  const outfile = join(folder, 'bundle.mjs');
  const { outputFiles } = await esbuild
    .build({
      entryPoints: [entryOf(source)],
      absWorkingDir: process.cwd(),
      plugins: [ownFiles(texts, packages)],
      bundle: true,
      format: 'esm',
      // Joining files renames classes and functions, and rules may go by their names.
      keepNames: true,
      target: `node${process.versions.node}`,
      // These make esbuild find in a package what Node would, and a linked one under node_modules.
      platform: 'node',
      conditions: [],
      mainFields: ['main'],
      preserveSymlinks: true,
      define: {
        'import.meta': '__meta',
        __dirname: '__meta.dirname',
        __filename: '__meta.filename',
      },
      banner: {
        js: `const require = process.getBuiltinModule('module').createRequire(${JSON.stringify(outfile)});`,
      },
      write: false,
      outfile,
      sourcemap: 'inline',
      sourceRoot: pathToFileURL(`${folder}/`).href,
      logLevel: 'silent',
    })
    .catch((error: unknown) => {
      throw failureOf(source, error);
    });
  const code = outputFiles[0]?.text ?? '';
  return { code: `${code}//# sourceURL=gemfall://game/${sha256Hex(code)}`, texts, packages };
}

function entryOf(source: string): string {
  if (statSync(source, { throwIfNoEntry: false })?.isFile()) return resolve(source);
  if (/^@?\w[\w./-]*$/.test(source)) return source;
  throw notAFile(source);
}

/** Tells a game's own files from packages, and notes both. */
const ownFiles = (texts: Map<string, string>, packages: Map<string, string>): Plugin => ({
  name: 'gemfall',
  setup(build) {
    build.onResolve({ filter: /./ }, async ({ path: name, kind, resolveDir, pluginData }) => {
      if (pluginData === 'asked by this plugin') return undefined;
      // The Gemfall that runs a game is the one that it means, whether or not one is installed near it.
      const isGemfall = name.startsWith('gemfall/') && kind !== 'entry-point';
      const found = await build.resolve(name.startsWith('file:') ? fileURLToPath(name) : name, {
        kind: kind === 'entry-point' ? 'import-statement' : kind,
        resolveDir: isGemfall ? GEMFALL_FOLDER : resolveDir,
        pluginData: 'asked by this plugin',
      });
      if (found.errors.length > 0 || found.external) return undefined;
      const path = realpathSync(found.path);
      const isPackage = isGemfall || (!BY_PATH.test(name) && found.path.includes('node_modules'));
      // A bare path drops package.json's `type`, so a file's text decides whether it is CommonJS.
      if (kind === 'entry-point' || (!isPackage && /\.([cm]?[jt]s|json)$/.test(path)))
        return { path };
      const url = pathToFileURL(path).href;
      packages.set(url, name);
      return { path: kind.startsWith('require') ? path : url, external: true };
    });

    build.onLoad({ filter: /./ }, ({ path }) => {
      // Without a byte-order mark, and with one kind of line end, as on any machine.
      const text = new TextDecoder().decode(readFileSync(path)).replaceAll('\r\n', '\n');
      texts.set(path, text);
      const loader = loaderOf(path);
      return {
        contents: loader === 'json' ? text : metaOf(path) + text.replace(/^#!/, '//'),
        loader,
      };
    });
  },
});

/** How one of a game's own files is read. */
export function loaderOf(path: string): Loader {
  if (extname(path) === '.json') return 'json';
  return extname(path).endsWith('ts') ? 'ts' : 'js';
}

/** Declares a file's own `import.meta`, without a line end, so that no line of the file moves. */
function metaOf(filename: string): string {
  const place = { url: pathToFileURL(filename).href, filename, dirname: dirname(filename) };
  const load = (name: string): string => `globalThis.process.getBuiltinModule('${name}')`;
  const ofPackage = `${load('url')}.pathToFileURL(${load('module')}.createRequire(__meta.url).resolve(name))`;
  const resolve = `(name) => (/^[./]|:/.test(name) ? new globalThis.URL(name, __meta.url) : ${ofPackage}).href`;
  return `const __meta = { ...${JSON.stringify(place)}, resolve: ${resolve} };`;
}
