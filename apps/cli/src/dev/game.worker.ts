// What runs in a `GameProcess`.
import { randomUUID } from 'node:crypto';
import type { GameInfo } from '#client';
import {
  accountOf,
  buildBundle,
  type Bundle,
  checkGame,
  GameFileError,
  linesOfAccount,
  loadGame,
  openGames,
  useBundle,
} from '#game-files';
import { describeGame } from '#game-info';
import type { BrowserBundle } from '#match';
import { passOf, USUAL_CHECK } from '../check.js';
import type { Bookmark, Checked, Line, Turn } from './protocol.js';
import { Table } from './table.js';

/** A game as it was saved. */
export interface Loaded {
  readonly game: GameInfo;
  readonly board: BrowserBundle | undefined;
}

const source = process.argv[2] ?? '';
let loadedTable: Table | undefined;
let checking: AbortController | undefined;

function table(): Table {
  if (!loadedTable) throw new RangeError('The game has not been loaded.');
  return loadedTable;
}

const calls = {
  bundle: async (): Promise<Bundle> => {
    checking?.abort();
    const built = await buildBundle(source);
    // Node would not run the same text twice, though a file that it reads may have been mended.
    const bundle = { ...built, code: `/* ${randomUUID()} */${built.code}` };
    useBundle(source, bundle);
    return bundle;
  },

  load: async (): Promise<Loaded> => {
    const [loaded] = await openGames([source], { isServed: true, forBrowsers: true, debug: true });
    if (!loaded) throw new RangeError(`${source} gave no game.`);
    loadedTable = new Table(loaded.game, loaded);
    return { game: describeGame(loaded.game) as GameInfo, board: loaded.board };
  },

  replay: (bookmark: Bookmark) => table().replay(bookmark),
  choose: (turn: Turn) => table().choose(turn),

  check: async (options: Line['options']): Promise<Checked> => {
    const plan = { seed: '1', options, ...USUAL_CHECK };
    checking?.abort();
    const { signal } = (checking = new AbortController());
    const { sharedRules } = await loadGame(source);
    const verdict = await checkGame(source, plan, { signal, built: { sharedRules } });
    if ('tally' in verdict) {
      const { name, tally } = verdict;
      return {
        status: tally.notes.length > 0 ? 'noted' : 'passed',
        lines: passOf(name, tally, plan.seed),
      };
    }
    const { finding } = verdict;
    const { seats, seed, moves } = finding;
    const line = seats === null || seed === null ? null : { seats, seed, options, moves };
    return { status: 'failed', lines: linesOfAccount(finding), line };
  },
};

export type Calls = typeof calls;

export interface Question {
  readonly id: number;
  readonly name: keyof Calls;
  readonly args: readonly unknown[];
}

/** With no id, it says why the process is about to end. */
export type Answer = { readonly id: number | null } & (
  { readonly value: unknown } | Pick<GameFileError, 'lines' | 'file'>
);

const failureOf = (error: unknown): Pick<GameFileError, 'lines' | 'file'> =>
  error instanceof GameFileError
    ? { lines: error.lines, file: error.file }
    : { lines: [accountOf(error, '.').text] };

process.on('message', ({ id, name, args }: Question) => {
  void new Promise((resolve) => resolve(Reflect.apply(calls[name], undefined, args)))
    .then(
      (value): Answer => ({ id, value }),
      (error: unknown): Answer => ({ id, ...failureOf(error) }),
    )
    .then((answer) => process.send?.(answer));
});
process.on('uncaughtException', (error) => {
  const answer: Answer = {
    id: null,
    lines: [
      `${source} threw outside a call: ${accountOf(error, '.').text}.`,
      'Use no timers and no promises.',
    ],
  };
  process.send?.(answer, () => process.exit(1));
});
process.on('disconnect', () => process.exit());
// Ctrl-C reaches this process too, which is for its parent to end.
process.on('SIGINT', () => undefined);
