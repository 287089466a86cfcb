// The files in `template/` are a working project, called "My game". This gives them other names.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { inspect, parseEnv } from 'node:util';
import type { GameNames } from './game-names.js';
import { PACKAGE_FOLDER } from './own-package.js';

const TEMPLATE = join(PACKAGE_FOLDER, 'template');

/** Each file's text, by its name. `vendored` is the path of Gemfall's package in the project. */
export function templateFiles({ id, name }: GameNames, vendored: string): Map<string, string> {
  const edits: Partial<Record<string, Record<string, string>>> = {
    'game.ts': { "'my-game'": `'${id}'`, "'My game'": inspect(name) },
    'package.json': { 'my-game': id, 'vendor/gemfall.tgz': vendored },
    'site.env': { "'My game'": asEnvValue(name) },
    'README.md': { 'My game': asMarkdown(name) },
  };
  return new Map(
    readdirSync(TEMPLATE).map((file) => [
      // npm leaves a .gitignore out of a package, and git would obey it.
      file.replace(/^_/, '.'),
      edited(readFileSync(join(TEMPLATE, file), 'utf8'), edits[file] ?? {}),
    ]),
  );
}

/** The new text is given by a function, so that a `$` in it means nothing. */
const edited = (text: string, edits: Record<string, string>): string =>
  Object.entries(edits).reduce((so, [from, to]) => so.replace(from, () => to), text);

const asMarkdown = (text: string): string => text.replace(/[\\`*_[\]<>&#~]/g, '\\$&');

/** An env file has no escapes, so a text needs a kind of quote that it does not hold itself. */
function asEnvValue(text: string): string {
  const readsBack = (value: string): boolean =>
    Reflect.get(parseEnv(`VALUE=${value}\n`), 'VALUE') === text;
  const candidates = ["'", '"', '`', ''].map((quote) => quote + text + quote);
  return candidates.find(readsBack) ?? `'${text.replaceAll("'", '’')}'`;
}
