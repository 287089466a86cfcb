// The tests start the command about a thousand times, and Node spends most of each start on finding
// and reading its 2,500 modules. So they run the build joined into a few files, which is the same
// code and starts in less than half the time. install.slow.ts runs it as it is shipped.
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'rolldown';
import { viteDynamicImportVarsPlugin, viteImportGlobPlugin } from 'rolldown/experimental';

/** These load files of their own, or are optional and not installed. */
const LEFT_OUT = [
  /^(@electric-sql\/|esbuild|fs-native-extensions|piscina|jsonc-parser)/,
  /^@nestjs\/(microservices|websockets|platform-express)/,
  /^(@fastify\/view|class-transformer\/storage|pg-native|bufferutil|utf-8-validate)$/,
];

const WORKER_URL = /new URL\('(?:\.\/)?([\w-]+\.worker\.js)', import\.meta\.url\)/g;

/** Each module goes on finding files from its own place, except for workers, which are bundled. */
const keepPlaces = (folder) => ({
  name: 'keep-places',
  transform: {
    filter: { code: /import\.meta\.url|__dirname/ },
    handler: (code, path) =>
      code
        .replace(WORKER_URL, (_, name) => `new URL('${pathToFileURL(join(folder, name))}')`)
        .replace(/(?<!['"])import\.meta\.url/g, JSON.stringify(pathToFileURL(path)))
        .replace(/(?<!(const|let|var) |['"])__dirname(?!:)/g, JSON.stringify(dirname(path))),
  },
});

/**
 * A process that lives for seconds gains less from optimised code than it spends on making it, so
 * only what is very hot is optimised. V8 renames its flags, and these are the names in Node 20.
 */
const SHORT_LIVED = [
  ...['--liftoff-only', '--no-wasm-tier-up', '--no-wasm-dynamic-tiering'],
  ...['--interrupt-budget=3000000', '--no-parallel-scavenge'],
];
const tuning = ({ name }) =>
  name === 'main' && process.version.startsWith('v20.')
    ? `process.getBuiltinModule('v8').setFlagsFromString('${SHORT_LIVED.join(' ')}');`
    : '';

/** Gives the path of the bundled command, and a function that removes it. */
export async function bundleCommand() {
  const folder = resolve(mkdtempSync('dist/bundle-'));
  const workers = ['dist/apps', 'dist/libs'].flatMap((root) =>
    readdirSync(root, { recursive: true })
      .filter((path) => path.endsWith('.worker.js'))
      .map((path) => join(root, path)),
  );
  const entries = ['dist/apps/cli/src/main.js', ...workers];
  await build({
    input: Object.fromEntries(entries.map((path) => [basename(path, '.js'), resolve(path)])),
    platform: 'node',
    external: LEFT_OUT,
    plugins: [keepPlaces(folder), viteDynamicImportVarsPlugin(), viteImportGlobPlugin()],
    output: { dir: folder, keepNames: true, intro: tuning },
  });
  return { command: join(folder, 'main.js'), remove: () => rmSync(folder, { recursive: true }) };
}
