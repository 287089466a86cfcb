// Each test installs from the package registry and builds, so these stay out of `npm test`.
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { launch, run, scratchFolder, signUp } from './support/index.js';

jest.setTimeout(600_000);

async function must(command, args, options) {
  const { code, stdout, stderr } = await run(command, args, options);
  if (code !== 0) throw new Error(`${command} ${args.join(' ')} failed:\n${stdout}${stderr}`);
  return stdout;
}

/** A repository of the files as they now are, committed or not. */
let clone;
beforeAll(async () => {
  clone = scratchFolder();
  const listed = async (...flags) =>
    (await must('git', ['ls-files', '-z', ...flags])).split('\0').filter(Boolean);
  const deleted = await listed('--deleted');
  for (const file of await listed('--cached', '--others', '--exclude-standard')) {
    if (!deleted.includes(file)) cpSync(file, join(clone, file));
  }
  await must(
    'sh',
    [
      '-c',
      'git init -q && git add . && git -c user.name=test -c user.email=test@localhost commit -qm test',
    ],
    { cwd: clone },
  );
});

async function playsOn(started) {
  const [url] = await started.prints(/http:\S+(?=\n)/, 500_000);
  const player = await signUp({ url });
  expect((await player.playOut(await player.create())).status).toBe('finished');
  expect((await player.get('/docs')).status).toBe(200);
  const [script] = /\/assets\/[^"]+\.js/.exec((await player.get('/')).text);
  expect((await player.get(script)).status).toBe(200);
}

it('serves after nothing but npm start in a fresh clone', async () => {
  const env = { PORT: '0', GEMFALL_DATA_DIR: scratchFolder() };
  const started = launch('npm', ['start'], { cwd: clone, env });
  try {
    await playsOn(started);
  } finally {
    await started.kill('SIGTERM');
  }
  expect(started.stderr).toContain('"Stopped"');
  expect(await must('git', ['status', '--porcelain'], { cwd: clone })).toBe('');
});

it.each([
  [
    'npm pack',
    async () => join(clone, (await must('npm', ['pack', '--silent'], { cwd: clone })).trim()),
  ],
  ['a git URL', () => `git+file://${clone}`],
])('serves and plays when installed from %s', async (_, source) => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'package.json'), '{"type": "module"}');
  const flags = ['--no-audit', '--prefer-offline', '--engine-strict'];
  await must('npm', ['install', ...flags, await source()], { cwd });
  const command = join(cwd, 'node_modules/.bin/gemfall');
  const env = { PORT: '0', GEMFALL_DATA_DIR: scratchFolder() };

  expect(await must(command, ['play'], { cwd, env, input: 'pass\n'.repeat(3) })).toMatch(
    /the match|a draw/,
  );
  const user = `import { GemfallClient } from 'gemfall/client';
    import { Forma, Mano, type Resultado } from 'gemfall/rpsls';
    const resultado: Resultado = new Mano(Forma.PAPEL).jugarContra(new Mano(Forma.LAGARTO));
    console.log(resultado, typeof new GemfallClient({ server: 'http://127.0.0.1' }).stream);`;
  writeFileSync(join(cwd, 'user.ts'), user);
  await must(resolve('node_modules/.bin/tsc'), ['--strict', '--module', 'nodenext', 'user.ts'], {
    cwd,
  });
  expect(await must(process.execPath, ['user.js'], { cwd })).toBe('PIERDE function\n');

  const started = launch(command, ['serve'], { cwd, env });
  await playsOn(started);
  await started.kill('SIGTERM');
});

it('names no registry in the lockfile', () => {
  expect(readFileSync('package-lock.json', 'utf8')).not.toContain('"resolved"');
});
