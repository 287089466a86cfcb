import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { run, scratchFolder } from './index.js';

const RACE = {
  id: `'race'`,
  name: `'Race'`,
  setUp: '() => ({ total: 0, turn: 0, log: [] })',
  toMove: '(state) => [state.turn]',
  legalMoves: `() => [1, 2, 3].map((n) => ({ type: 'add', n }))`,
  play: '(state, seat, { n }) => ({ ...state, total: state.total + n, turn: 1 - seat })',
  result: '(state) => (state.total >= 20 ? { winner: 1 - state.turn } : null)',
};

/** The source of a race to 20, with some members changed. `top` is line 1, and each has a line. */
export function race(changes = {}, top = '') {
  const members = Object.entries({ ...RACE, ...changes }).filter(([, code]) => code !== undefined);
  const lines = members.map(([name, code]) => `  ${name}: ${code},`);
  return [top, 'export default {', ...lines, '};', ''].join('\n');
}

/** A new folder, outside any install, that holds these files. */
export function folderOf(files) {
  const folder = scratchFolder();
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return folder;
}

/** Runs the body of an async function beside the built `#game-files`, and gives what it returns. */
export async function withGameFiles(cwd, body) {
  const library = pathToFileURL('dist/libs/game-files/src/index.js').href;
  const script = join(cwd, 'script.mjs');
  writeFileSync(
    script,
    `import * as files from '${library}';
    const answer = await (async () => { ${body} })();
    console.log(JSON.stringify(answer));`,
  );
  const { stdout, stderr } = await run(process.execPath, [script], { cwd });
  expect(stderr).toBe('');
  return JSON.parse(stdout);
}
