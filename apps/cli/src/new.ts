import { mkdirSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { printable } from '#narration';
import { UserError } from './failure.js';
import { requireFreeFolder } from './new/free-folder.js';
import { namesFor } from './new/game-names.js';
import { packGemfall } from './new/own-package.js';
import { templateFiles } from './new/template.js';
import { quoted } from './views/command-line.js';

/** Writes a project with a small game, which depends on a packed copy of this Gemfall. */
export async function newProject(folder: string): Promise<void> {
  requireFreeFolder(folder);
  const names = namesFor(basename(resolve(folder)));
  const packed = await packGemfall();
  const vendored = `vendor/${packed.name}`;
  const files = new Map<string, string | Buffer>(templateFiles(names, vendored));
  write(folder, files.set(vendored, packed.bytes));

  // `cd` would take a leading hyphen for a flag.
  const enter = resolve(folder) === resolve() ? [] : [`cd ${quoted(folder.replace(/^-/, './-'))}`];
  const commands = [...enter, 'npm install', 'npm run dev'].map((command) => `  ${command}`);
  const wrote = `Wrote ${names.name}, with the id ${names.id}, to ${resolve(folder)}.`;
  for (const line of [wrote, '', 'Next:', ...commands]) console.log(printable(line));
}

function write(folder: string, files: ReadonlyMap<string, string | Buffer>): void {
  try {
    for (const [name, content] of files) {
      mkdirSync(dirname(join(folder, name)), { recursive: true });
      writeFileSync(join(folder, name), content, { flag: 'wx' });
    }
  } catch (error) {
    if (!(error instanceof Error)) throw error;
    throw new UserError(`The project cannot be written to ${folder} (${error.message}).`);
  }
}
