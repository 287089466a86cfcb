// `gemfall dev` on a small game with secrets, luck and an option, in a folder that a test can edit.
import { writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { folderOf } from './game-files.js';
import { GEMFALL, launch } from './index.js';

/** `play` is line 20, and `view` line 26. */
export const RULES = `import { z } from '${resolve('node_modules/zod/index.js')}';
import { defineGame } from 'gemfall/game';
import { STEPS } from './parts/steps.js';

export default defineGame({
  id: 'climb',
  name: 'Climb',
  seats: { min: 2, max: 3 },
  board: './board.js',
  options: z.object({ goal: z.int().refine((goal) => goal !== 13, 'is unlucky').default(10) }),
  setUp: ({ goal }, chance, seats) => ({
    goal,
    total: 0,
    turn: 0,
    luck: [],
    secrets: Array.from({ length: seats }, () => 1000 + chance.int(9000)),
  }),
  toMove: (state) => [state.turn],
  legalMoves: () => STEPS.map((n) => ({ type: 'add', n })),
  play: (state, seat, { n }, chance) => ({ ...state, total: state.total + n,
    turn: (seat + 1) % state.secrets.length,
    luck: [chance.int(50), chance.pick([...'abcdef']), ...chance.shuffle([...'uvwxyz'])],
  }),
  result: ({ total, goal }) => (total >= goal ? { winner: 0 } : null),
  showMove: ({ type }) => ({ type }),
  view: ({ total, secrets }, seat) => ({ total, secret: secrets[seat] ?? 'none' }),
  describeMove: ({ n }) => (n ? 'Up ' + n : 'Up'),
});
`;

/** It keeps what it has seen in a variable of the module, which one seat must not share with another. */
export const BOARD = `const seen = new Set();
export default (element) => ({
  show({ view, legalMoves, move }) {
    seen.add(view.secret);
    element.textContent = 'Total ' + view.total + '. Secret ' + [...seen].at(-1) + '.';
    element.dataset.seen = seen.size;
    for (const one of legalMoves) {
      const button = element.appendChild(document.createElement('button'));
      button.textContent = 'Climb ' + one.n;
      button.onclick = () => move(one);
    }
  },
});
`;

export const FILES = {
  'game.js': RULES,
  'board.js': BOARD,
  'parts/steps.js': 'export const STEPS = [1, 2, 3];\n',
  'package.json': '{ "type": "module" }',
};

export async function startDev(files = FILES, env = {}) {
  const cwd = folderOf(files);
  const program = launch(process.execPath, [GEMFALL, 'dev', 'game.js'], {
    cwd,
    env: { PORT: '0', ...env },
  });
  const [url] = await program.prints(/http:\S+(?=\n)/);
  const save = (name, text) => writeFileSync(join(cwd, name), text);
  return Object.assign(program, { url, cwd, save });
}
