// esbuild joins a module and all that it imports, packages too, into files for a browser, in memory.
import { existsSync } from 'node:fs';
import { basename, dirname, extname, relative, resolve, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Loader, Metafile, OutputFile, Plugin } from 'esbuild';
import { type BrowserBundle, type BrowserFile, sha256Hex } from '#match';
import { GameFileError } from './author-errors.js';
import { failureOf } from './build-failure.js';
import { GEMFALL_FOLDER } from './bundle-game.js';

export interface BrowserBuild {
  /** The real path of a module with a default export. */
  readonly entry: string;
  /** The bundle's module is `NAME.js`. */
  readonly name: string;
  /** Development builds of packages, no minifying, and `NAME.js.map`, with paths from the working folder. */
  readonly debug: boolean;
  readonly plugins?: readonly Plugin[];
  /** Global names, and the code that takes the place of each. */
  readonly define?: Readonly<Record<string, string>>;
}

export interface BuiltForBrowser extends BrowserBundle {
  /** With paths from the working folder. It is among the files only for `debug`. */
  readonly sourceMap: string;
}

/** The files that are served as they are. None of these types is a page or a script. */
const ASSET_TYPES: Readonly<Record<string, string>> = {
  '.avif': 'image/avif',
  '.gif': 'image/gif',
  '.ico': 'image/x-icon',
  '.jpeg': 'image/jpeg',
  '.jpg': 'image/jpeg',
  '.png': 'image/png',
  '.svg': 'image/svg+xml',
  '.webp': 'image/webp',
  '.eot': 'application/vnd.ms-fontobject',
  '.otf': 'font/otf',
  '.ttf': 'font/ttf',
  '.woff': 'font/woff',
  '.woff2': 'font/woff2',
  '.mp3': 'audio/mpeg',
  '.ogg': 'audio/ogg',
  '.wav': 'audio/wav',
};
/** Cameras and Windows write them in capitals. */
const ASSET_ENDINGS = Object.keys(ASSET_TYPES).flatMap((ending) => [ending, ending.toUpperCase()]);
const ASSET = new RegExp(`[.](${ASSET_ENDINGS.join('|').replaceAll('.', '')})$`);
const GEMFALL_LIBRARIES = fileURLToPath(new URL('../../', import.meta.url));
const GEMFALL_ROOT = fileURLToPath(new URL('.', import.meta.resolve('gemfall/package.json')));
const OURS = 'asked by a plugin';
/** Code for the bundle's own URL, wherever it is served. */
const BUNDLE_URL = 'import.meta.url';

/** A failure is a `GameFileError`, with the file and line. */
export async function bundleForBrowser(build: BrowserBuild): Promise<BuiltForBrowser> {
  const { entry, name, debug, plugins = [], define } = build;
  const esbuild = await import('esbuild');
  const mode = debug ? 'development' : 'production';
  const assetLoaders = ASSET_ENDINGS.map((ending): [string, Loader] => [ending, 'file']);
  const { outputFiles, metafile } = await esbuild
    .build({
      entryPoints: { [name]: entry },
      absWorkingDir: process.cwd(),
      plugins: [
        ...plugins,
        runningGemfall,
        assetUrls,
        filesInAClone,
        ...(debug ? [] : [noDevelopmentJsx]),
      ],
      bundle: true,
      format: 'esm',
      platform: 'browser',
      target: 'es2022',
      conditions: ['module', mode],
      define: { 'process.env.NODE_ENV': JSON.stringify(mode), ...define },
      jsx: 'automatic',
      jsxDev: debug,
      loader: { '.js': 'jsx', ...Object.fromEntries(assetLoaders) },
      // A file's own name may hold what a URL cannot, or give away what its picture shows.
      assetNames: '[hash]',
      minify: !debug,
      // Joining files renames classes and functions, and code may go by their names.
      keepNames: true,
      sourcemap: 'external',
      sourcesContent: debug,
      metafile: true,
      write: false,
      outdir: '.',
      logLevel: 'silent',
    })
    .catch((error: unknown) => {
      throw failureOf(relative('.', entry), error);
    });
  if (!metafile.outputs[`${name}.js`]?.exports.includes('default'))
    throw new GameFileError([`${relative('.', entry)}:1: There is no default export.`]);
  const sourceMap = outputFiles.find(({ path }) => basename(path) === `${name}.js.map`)?.text ?? '';
  return { files: filesOf(outputFiles, build), sources: sourcesOf(metafile, entry), sourceMap };
}

/** The Gemfall that runs a game is the one that it means, whether or not one is installed near it. */
const runningGemfall: Plugin = {
  name: 'running-gemfall',
  setup(build) {
    build.onResolve({ filter: /^gemfall\// }, ({ path, kind, pluginData }) =>
      pluginData === OURS
        ? undefined
        : build.resolve(path, { kind, resolveDir: GEMFALL_FOLDER, pluginData: OURS }),
    );
  },
};

/** Gemfall's package.json says that its files have no side effects, which is no promise about an author's. */
const filesInAClone: Plugin = {
  name: 'files-in-a-clone',
  setup(build) {
    build.onResolve(
      { filter: /^[.]/ },
      async ({ path, kind, importer, resolveDir, pluginData }) => {
        const isInClone = importer.startsWith(GEMFALL_ROOT) && !importer.includes('node_modules');
        if (pluginData === OURS || !isInClone || importer.startsWith(GEMFALL_LIBRARIES))
          return undefined;
        const found = await build.resolve(path, { kind, resolveDir, pluginData: OURS });
        return found.path && !found.sideEffects
          ? { path: found.path, sideEffects: true }
          : undefined;
      },
    );
  },
};

/** A tsconfig outranks `jsxDev`. That runtime is given files' paths, and is empty in production. */
const noDevelopmentJsx: Plugin = {
  name: 'no-development-jsx',
  setup(build) {
    const text =
      'Set "jsx" in tsconfig to "react-jsx", since "react-jsxdev" cannot be served. It applies';
    build.onResolve({ filter: /\/jsx-dev-runtime$/ }, ({ importer }) =>
      importer.includes('node_modules') ? undefined : { errors: [{ text }] },
    );
  },
};

/** To a script, esbuild gives a file's name, which a page would look for beside itself. */
const assetUrls: Plugin = {
  name: 'asset-urls',
  setup(build) {
    build.onResolve(
      { filter: ASSET },
      async ({ path, kind, namespace, resolveDir, pluginData }) => {
        if (namespace === 'asset-url') return { path, namespace: 'file' };
        if (pluginData === OURS || kind === 'url-token') return undefined;
        const found = await build.resolve(path, { kind, resolveDir, pluginData: OURS });
        // A name such as `icons.svg` may also be a package's, or be short for `icons.svg.js`.
        return ASSET.test(found.path) ? { path: found.path, namespace: 'asset-url' } : undefined;
      },
    );
    // Other bundlers give these meanings, such as `?raw`. Here they would make a URL that finds nothing.
    build.onResolve({ filter: /[.]\w+[?#][\w-]+$/ }, ({ path, kind }) =>
      kind === 'import-statement' || kind === 'dynamic-import'
        ? {
            errors: [
              {
                text: `Leave out the "${path.includes('?') ? '?' : '#'}" and what follows it in "${path}"`,
              },
            ],
          }
        : undefined,
    );
    build.onLoad({ filter: /./, namespace: 'asset-url' }, ({ path }) => ({
      contents: `import name from ${JSON.stringify(path)};
        export default /* @__PURE__ */ new URL(name, ${BUNDLE_URL}).href;`,
    }));
  },
};

function filesOf(
  outputs: readonly OutputFile[],
  { name, debug }: BrowserBuild,
): Map<string, BrowserFile> {
  const files = new Map<string, BrowserFile>();
  const textOf = (ending: string): string | undefined =>
    outputs.find(({ path }) => basename(path) === name + ending)?.text;
  const addText = (fileName: string, type: string, text: string): void =>
    void files.set(fileName, { type: `${type}; charset=utf-8`, body: Buffer.from(text) });

  let code = textOf('.js') ?? '';
  const [css, map] = [textOf('.css'), textOf('.js.map')];
  if (css) {
    const sheet = `${sha256Hex(css).slice(0, 16)}.css`;
    addText(sheet, 'text/css', css);
    code += `export const gemfallStylesheet = new URL("${sheet}", ${BUNDLE_URL}).href;\n`;
  }
  if (debug && map) {
    addText(`${name}.js.map`, 'application/json', map);
    code += `//# sourceMappingURL=${name}.js.map\n`;
  }
  addText(`${name}.js`, 'text/javascript', code);
  for (const { path, contents } of outputs) {
    const type = ASSET_TYPES[extname(path).toLowerCase()];
    if (type) files.set(basename(path), { type, body: contents });
  }
  return files;
}

function sourcesOf({ inputs }: Metafile, entry: string): string[] {
  const isOwn = (path: string): boolean =>
    !path.startsWith(GEMFALL_LIBRARIES) &&
    !relative(dirname(entry), path).split(sep).includes('node_modules');
  // An input may also be something that is no file, or a file's name with a URL's query after it.
  const paths = Object.keys(inputs).flatMap(
    (input) => [input, input.replace(/[?#][^/]*$/, '')].find((path) => existsSync(path)) ?? [],
  );
  return [...new Set(paths.map((path) => resolve(path)).filter(isOwn))];
}
