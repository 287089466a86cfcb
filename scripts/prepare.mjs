// Installs and builds whatever is missing or out of date, so that `npm start` and `npm test` work
// in a fresh clone. It runs before anything is installed, so it uses Node's own modules only.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

function filesUnder(path) {
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path).flatMap((name) => filesUnder(join(path, name)));
}

function fingerprint(paths) {
  const hash = createHash('sha256');
  for (const file of paths.flatMap(filesUnder).sort()) {
    if (/\.test\.ts$|database.src.generated/.test(file)) continue;
    hash.update(file).update(readFileSync(file));
  }
  return hash.digest('hex');
}

/** Runs npm with its output on stderr: stdout belongs to the command that the user asked for. */
function npm(command) {
  const { status } = spawnSync(`npm ${command}`, { shell: true, stdio: ['ignore', 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}

function whenChanged(stamp, inputs, work) {
  const current = fingerprint(inputs);
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === current) return;
  work();
  writeFileSync(stamp, current);
}

whenChanged('node_modules/.gemfall-installed', ['package-lock.json'], () => {
  const justInstalled = ['ci', 'install'].includes(process.env.npm_command);
  if (justInstalled && existsSync('node_modules/typescript')) return;
  console.error('Installing dependencies…');
  // The flags undo what an outer `npm install --global` or `npm pack --dry-run` hands down.
  npm(
    'ci --ignore-scripts --include=dev --no-global --no-dry-run --no-audit --prefer-offline --loglevel=error',
  );
});

// `nest build` and `start:dev` write to dist too, perhaps from sources that have been put back since.
const [built, main] = ['dist/.gemfall-built', 'dist/apps/server/src/main.js'];
const modified = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs;
if (modified(main) > modified(built)) rmSync(built);

whenChanged(
  built,
  ['apps', 'libs', 'examples', 'prisma', 'tsconfig.json', 'package.json', 'package-lock.json'],
  () => {
    console.error('Building…');
    npm('run --silent --no-global build');
  },
);
