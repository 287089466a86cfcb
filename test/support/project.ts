// A project from `gemfall new`, and the pages of the docs that work on one.
import { cpSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { textOf } from './docs.js';
import { GEMFALL, launch } from './index.js';

export const GUIDE = 'docs/adding-a-game.md';

export const blocksOf = (page, language) =>
  [...textOf(page).matchAll(/^```(\w+)\n(.*?)^```/gms)]
    .filter((block) => block[1] === language)
    .map((block) => block[2]);

/** Makes the edit that a `diff` block shows. */
export function applyDiff(path, diff) {
  const [, before, after] = /^-(.*)\n\+(.*)\n$/.exec(diff);
  expect(textOf(path).split('\n')).toContain(before);
  writeFileSync(path, textOf(path).replace(before, after));
}

/** Gives a project the guide's React board. */
export function useReactBoard(project) {
  writeFileSync(join(project, 'table.tsx'), blocksOf(GUIDE, 'tsx')[0]);
  applyDiff(join(project, 'game.ts'), blocksOf(GUIDE, 'diff').at(-1));
}

/** In place of `npm install`, which install.slow.ts runs: links to the checkout and its packages. */
export function linkPackages(project) {
  const modules = join(project, 'node_modules');
  mkdirSync(join(modules, '.bin'), { recursive: true });
  symlinkSync(resolve(), join(modules, 'gemfall'));
  for (const name of ['@types', 'react', 'react-dom', '.bin/tsc', '.bin/tsx'])
    symlinkSync(resolve('node_modules', name), join(modules, name));
  const command = `#!/bin/sh\nexec '${process.execPath}' '${GEMFALL}' "$@"\n`;
  writeFileSync(join(modules, '.bin/gemfall'), command, { mode: 0o755 });
}

const instructions = (project, name) =>
  [...textOf(join(project, 'Dockerfile')).matchAll(/^([A-Z]+) (.*)/gm)]
    .filter((line) => name.test(line[1]))
    .map(([, instruction, rest]) => ({ instruction, rest }));

/**
 * Does in a folder what the project's Dockerfile does in its image, but for making the volume.
 * `shell` runs a command there.
 */
export async function buildImage(project, image, shell) {
  const ignored = textOf(join(project, '.dockerignore')).replaceAll('**/', '').match(/.+/g);
  const filter = (path) => !ignored.some((name) => path === join(project, name));
  for (const { instruction, rest } of instructions(project, /COPY|RUN/)) {
    if (instruction === 'RUN') {
      if (!rest.startsWith('install -d')) await shell(rest);
      continue;
    }
    const [from, to] = rest.split(' ').slice(-2);
    const pattern = new RegExp(`^${from.replace('*', '.*')}$`);
    const matching = readdirSync(project).filter((name) => pattern.test(name));
    const copies = from.includes('*') ? matching.map((name) => [name, name]) : [[from, to]];
    for (const [source, target] of copies)
      cpSync(join(project, source), join(image, target), { recursive: true, filter });
  }
}

/** Starts the Dockerfile's command in a folder, with its settings, on loopback. */
export async function startImage(cwd, settings) {
  const [{ rest: variables }] = instructions(cwd, /ENV/);
  const own = Object.fromEntries(variables.split(' ').map((pair) => pair.split('=')));
  const [command, ...args] = instructions(cwd, /ENTRYPOINT|^CMD/).flatMap(({ rest }) =>
    JSON.parse(rest),
  );
  const env = { ...own, HOST: '127.0.0.1', PORT: '0', ...settings };
  const server = launch(command, args, { cwd, env });
  const [url] = await server.prints(/http:\S+(?=\n)/);
  return Object.assign(server, { url });
}

export const manifestOf = (folder) =>
  JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
