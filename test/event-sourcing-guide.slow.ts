// Does the exercise of docs/event-sourcing.md in a copy of the checkout, under `npm run start:dev`.
import { cpSync, existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { textOf } from './support/docs.js';
import { emptyDatabase, launch, run, scratchFolder, until } from './support/index.js';
import { freePort } from './support/postgres.mjs';

const [, exercise] = textOf('docs/event-sourcing.md').split('## Add a projection');
const blocks = (language) =>
  [...exercise.matchAll(new RegExp(`^\`\`\`(?:${language})\n(.*?)^\`\`\``, 'gms'))].map(
    ([, text]) => text,
  );
const PATIENCE_MS = 400_000;

function copyOfCheckout() {
  const copy = scratchFolder();
  const files = ['package.json', 'package-lock.json', 'tsconfig.json', 'nest-cli.json'];
  const filter = (path) => !path.startsWith('dist/bundle-');
  for (const name of [...files, 'apps', 'libs', 'examples', 'prisma', 'scripts', 'dist'])
    cpSync(name, join(copy, name), { recursive: true, preserveTimestamps: true, filter });
  symlinkSync(resolve('node_modules'), join(copy, 'node_modules'));
  return copy;
}

function makeTheEdits(cwd) {
  for (const text of blocks('sql|ts')) {
    const path = join(cwd, /^\S+ (\S+)/.exec(text)[1]);
    expect(existsSync(path)).toBe(false);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
  }
  for (const diff of blocks('diff')) {
    const [name, added, before, after] = diff.split('\n').map((line) => line.slice(1));
    const path = join(cwd, name.trim());
    const source = readFileSync(path, 'utf8');
    expect(source).toContain(before);
    writeFileSync(path, `${added}\n${source.replace(before, after)}`);
  }
}

it('restarts with a new projection, which counts a match that ended before it', async () => {
  const cwd = copyOfCheckout();
  const { GEMFALL_DATA_DIR } = await emptyDatabase();
  const PORT = String(await freePort());
  const [start, resign, ask, rebuild] = blocks('sh').map((script) =>
    script.replace('/tmp/gemfall-endings', GEMFALL_DATA_DIR).replaceAll(':3000', `:${PORT}`),
  );
  const sh = (script) => run('bash', ['-ec', script], { cwd });

  // In a process group of its own, so that it can be ended as Ctrl-C would.
  const watching = launch('bash', ['-c', start], { cwd, env: { PORT }, detached: true });
  try {
    await watching.prints(/Gemfall is serving/, PATIENCE_MS);
    expect((await sh(resign)).stdout).toContain('"reason":"resigned"');
    makeTheEdits(cwd);
    const counted = JSON.stringify(JSON.parse(blocks('json')[0]));
    await until(async () => (await sh(ask)).stdout === counted, PATIENCE_MS);
  } finally {
    process.kill(-watching.pid, 'SIGINT');
    await watching.exited;
  }

  // `npm run gemfall` would only build once more what the watcher has just built.
  const command = rebuild.replace('npm run gemfall --', 'node dist/apps/cli/src/main.js');
  expect(await sh(command)).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('The endings were counted again.'),
  });
  expect(await sh(`${command.trim()} --check`)).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('The endings were not checked'),
  });
}, 900_000);
