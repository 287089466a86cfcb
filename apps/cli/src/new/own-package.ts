// The package of the Gemfall that is running, whether that is a checkout, an install or an image.
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { execa } from 'execa';
import { UserError } from '../failure.js';

interface Manifest {
  readonly name: string;
  readonly version: string;
  readonly files: readonly string[];
  readonly scripts?: unknown;
}

const MANIFEST = createRequire(import.meta.url).resolve('gemfall/package.json');

export const PACKAGE_FOLDER = dirname(MANIFEST);

/**
 * Packs a copy that has no scripts. npm 10 runs `prepare` in spite of `--ignore-scripts`, and that
 * would try to build Gemfall again where it is installed.
 */
export async function packGemfall(): Promise<{ name: string; bytes: Buffer }> {
  const { scripts, ...manifest } = JSON.parse(readFileSync(MANIFEST, 'utf8')) as Manifest;
  const copy = mkdtempSync(join(tmpdir(), 'gemfall-pack-'));
  try {
    copyFiles([...manifest.files, 'README.md', 'LICENSE'], copy);
    writeFileSync(join(copy, 'package.json'), `${JSON.stringify(manifest, null, 2)}\n`);
    await npmPack(copy);
    const name = `${manifest.name}-${manifest.version}.tgz`;
    return { name, bytes: readFileSync(join(copy, name)) };
  } finally {
    rmSync(copy, { recursive: true, force: true });
  }
}

/** The list is package.json's `files`. An image has only some of them. */
function copyFiles(list: readonly string[], to: string): void {
  const leftOut = list
    .filter((path) => path.startsWith('!'))
    .map((path) => join(PACKAGE_FOLDER, path.slice(1)));
  const filter = (path: string): boolean => !leftOut.includes(path);
  for (const path of list) {
    const from = join(PACKAGE_FOLDER, path);
    if (existsSync(from)) cpSync(from, join(to, path), { recursive: true, filter });
  }
}

async function npmPack(cwd: string): Promise<void> {
  // The flags undo what the user's own settings, or an outer npm, would hand down.
  const flags = ['--pack-destination=.', '--no-dry-run', '--no-global', '--loglevel=error'];
  const { failed, stderr, shortMessage } = await execa('npm', ['pack', ...flags], {
    cwd,
    reject: false,
  });
  if (!failed) return;
  throw new UserError([
    'Gemfall could not be packed for the project, so nothing was written. That takes npm, on the PATH.',
    ...(stderr || (shortMessage ?? '')).split('\n'),
  ]);
}
