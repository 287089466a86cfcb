// The rules of a game that has `share`, as one module that a browser can import.
import { realpathSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import type { Plugin } from 'esbuild';
import { type NamedFile, sha256Hex } from '#match';
import { GameFileError } from './author-errors.js';
import { bundleForBrowser } from './bundle-for-browser.js';
import { type Bundle, GEMFALL_FOLDER, loaderOf } from './bundle-game.js';

/** Its default export is the definition, without `board` and `share`, so `--game` takes it too. */
export interface SharedRules extends NamedFile {
  /** It has the server's paths, and is for the check alone. */
  readonly sourceMap: string;
}

/** A game looks for its board from its own place, which is not for browsers to know. */
const NO_PLACE = {
  'import.meta.url': '"file:///game"',
  'import.meta.dirname': '"/"',
  'import.meta.filename': '"/game"',
  'import.meta.resolve': 'String',
  __dirname: '"/"',
  __filename: '"/game"',
};

/** `place` is where the game says `share`. */
export function cannotBeShared(place: string, problem: string): GameFileError {
  return new GameFileError([
    `${place}: The game has share: true, but its rules do not work in a browser.`,
    problem,
    'Mend that, or remove share, which keeps the rules on the server.',
  ]);
}

/** Takes the texts that the server's own bundle was made of, so that both have the same rules. */
export async function bundleRules({ texts }: Bundle, place: string): Promise<SharedRules> {
  const [entry = ''] = texts.keys();
  const plugins = [onlyRules, asOnTheServer(texts)];
  const { files, sourceMap } = await bundleForBrowser({
    entry,
    name: 'rules',
    debug: false,
    plugins,
    define: NO_PLACE,
  }).catch((error: unknown) => {
    throw error instanceof GameFileError ? cannotBeShared(place, error.lines[0] ?? '') : error;
  });
  const module = files.get('rules.js');
  if (!module) throw new RangeError('A bundle has a module of its name.');
  const name = `${sha256Hex(new TextDecoder().decode(module.body)).slice(0, 16)}.js`;
  return { ...module, name, sourceMap };
}

const ENTRY = '?only-rules';

/** Leaves out the members that are of no use away from the game's folder. */
const onlyRules: Plugin = {
  name: 'only-rules',
  setup(build) {
    build.onResolve({ filter: /./ }, ({ path, kind }) =>
      kind === 'entry-point' ? { path, suffix: ENTRY } : undefined,
    );
    build.onLoad({ filter: /./ }, ({ path, suffix }) => {
      if (suffix !== ENTRY) return undefined;
      const contents = `
        import { plainCopyOf } from '#own-game';
        import game from ${JSON.stringify(path)};
        const { board, share, ...rules } = plainCopyOf(game);
        export default rules;`;
      return { contents, resolveDir: GEMFALL_FOLDER };
    });
  },
};

const OURS = 'asked for the rules';

/** Reads the game's own files as `bundleOf` does, and imports packages as Node does. */
const asOnTheServer = (texts: Bundle['texts']): Plugin => ({
  name: 'as-on-the-server',
  setup(build) {
    build.onResolve(
      { filter: /./ },
      async ({ path: name, kind, importer, resolveDir, pluginData }) => {
        if (pluginData === OURS || !texts.has(importer) || name.startsWith('gemfall/'))
          return undefined;
        const found = await build.resolve(name.startsWith('file:') ? fileURLToPath(name) : name, {
          kind,
          resolveDir,
          pluginData: OURS,
        });
        if (found.errors.length > 0 || found.external || found.namespace !== 'file')
          return undefined;
        const path = realpathSync(found.path);
        if (texts.has(path)) return { path };
        // Only in an .mjs file does esbuild give all of a CommonJS package as its default export.
        return kind === 'import-statement' ? { path: `${path}.mjs`, pluginData: path } : undefined;
      },
    );

    build.onLoad({ filter: /./ }, ({ path, pluginData }) => {
      const text = texts.get(path);
      if (text !== undefined) return { contents: text, loader: loaderOf(path) };
      if (`${String(pluginData)}.mjs` !== path) return undefined;
      const inPackage = JSON.stringify(pluginData);
      const contents = `
        import * as all from ${inPackage};
        export * from ${inPackage};
        export default /* @__PURE__ */ (() => all.default ?? all)();`;
      return { contents };
    });
  },
});
