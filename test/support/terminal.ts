// A real terminal of 80 columns, or fewer, by way of tmux.
import { execFileSync, spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { GEMFALL, scratchFolder, until } from './index.js';

export const has = (program) => spawnSync('sh', ['-c', `command -v ${program}`]).status === 0;
export const itInTerminal = has('tmux') ? it : it.skip;

const opened = [];
afterEach(() => opened.splice(0).forEach((tmux) => tmux('kill-server')));

/** Runs `gemfall`, and prints its exit code where a shell's prompt would come: on one row. */
export function terminal(args, settings = {}, { rows = 50, columns = 80 } = {}) {
  const folder = scratchFolder();
  const env = { PATH: process.env.PATH, LANG: 'C.UTF-8', GEMFALL_DATA_DIR: folder, ...settings };
  const tmux = (...words) =>
    execFileSync('tmux', ['-u', '-f', '/dev/null', '-S', join(folder, 'tmux'), ...words], {
      env,
      encoding: 'utf8',
    });
  tmux(
    'new-session',
    '-d',
    '-x',
    String(columns),
    '-y',
    String(rows),
    'sh',
    '-c',
    '"$@"; printf "exit $?"; cat',
    'sh',
    process.execPath,
    GEMFALL,
    ...args,
  );
  opened.push(tmux);
  const text = (...flags) => tmux('capture-pane', '-p', '-J', '-S', '-', ...flags).trimEnd();
  /** Only the rows that are in sight. */
  const screen = () => tmux('capture-pane', '-p').trimEnd();
  return {
    text,
    screen,
    sees: (pattern) =>
      until(() => pattern.test(screen())).catch(() => expect(screen()).toMatch(pattern)),
    shows: (pattern) =>
      until(() => text().match(pattern), 30_000).catch(() => {
        throw new Error(`The terminal never showed ${pattern}:\n${text()}`);
      }),
    press: (...keys) => tmux('send-keys', ...keys),
    // Literally, or tmux would take a word such as "Down" for a key.
    type: (line) => tmux('send-keys', '-l', '--', `${line}\r`),
  };
}
