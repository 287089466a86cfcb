// Runs the tests in this folder against the last release. RELEASED_BUILD names a checkout of it
// that is built already. Otherwise one is made from git's history, and removed afterwards.
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

const RELEASED = 'eab8174';

function build(folder) {
  if (spawnSync('git', ['cat-file', '-e', `${RELEASED}^{commit}`]).status !== 0) {
    throw new Error(
      `Commit ${RELEASED} is not here. Run "git fetch --unshallow", or set RELEASED_BUILD to a built checkout of it.`,
    );
  }
  const archive = join(folder, 'released.tar');
  execFileSync('git', ['archive', '--output', archive, RELEASED]);
  execFileSync('tar', ['-xf', archive], { cwd: folder });
  execFileSync(process.execPath, ['scripts/prepare.mjs'], { cwd: folder, stdio: 'inherit' });
  return folder;
}

const scratch = mkdtempSync(join(tmpdir(), 'gemfall-released-'));
try {
  const RELEASED_BUILD = resolve(process.env.RELEASED_BUILD || build(scratch));
  const jest = ['node_modules/jest/bin/jest.js', ...process.argv.slice(2)];
  const { status } = spawnSync(
    process.execPath,
    [...jest, '--runInBand', '--testMatch', '**/*.upgrade.ts'],
    { stdio: 'inherit', env: { ...process.env, RELEASED_BUILD } },
  );
  process.exitCode = status ?? 1;
} finally {
  rmSync(scratch, { recursive: true });
}
