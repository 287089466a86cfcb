// Runs the built `gemfall` command, as users do.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

export const GEMFALL = process.env.TEST_COMMAND ?? resolve('dist/apps/cli/src/main.js');
export const OPERATOR_TOKEN = 'an-operator-token-of-32-characters';

const running = new Set();

/** A program's path, or undefined. Debian keeps some off a user's PATH. */
export const systemProgram = (name) =>
  [...process.env.PATH.split(delimiter), '/usr/sbin']
    .map((folder) => join(folder, name))
    .find(existsSync);

/** Polls until a condition gives something truthy, and returns that. */
export async function until(condition, timeoutMs = 45_000) {
  const end = Date.now() + timeoutMs;
  // A look can cost a process or a connection, so a long wait looks less often.
  for (let pauseMs = 20; ; pauseMs = Math.min(pauseMs * 1.2, 100)) {
    const value = await condition();
    if (value) return value;
    if (Date.now() > end) throw new Error(`This never came true: ${condition}`);
    await sleep(pauseMs);
  }
}

/** Starts a program that inherits none of the developer's own Gemfall settings. */
export function launch(command, args, { env = {}, ...options } = {}) {
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^(GEMFALL_|DATABASE_URL$|PORT$|HOST$|npm_(lifecycle|command|package))/.test(name),
  );
  const child = spawn(command, args, {
    ...options,
    env: { ...Object.fromEntries(inherited), ...env },
  });
  const program = {
    pid: child.pid,
    stdin: child.stdin.on('error', () => {}),
    stdout: '',
    stderr: '',
    code: undefined,
    exited: once(child, 'close').then(([code]) => {
      running.delete(program);
      return Object.assign(program, { code });
    }),
    kill(signal = 'SIGKILL') {
      child.kill(signal);
      return program.exited;
    },
    /** Waits for some output, and fails with all of it if the program ends first. */
    prints: (pattern, timeoutMs) =>
      until(() => {
        const found = program.stdout.match(pattern);
        if (found || program.code === undefined) return found;
        throw new Error(
          `It ended without printing ${pattern}:\n${program.stdout}${program.stderr}`,
        );
      }, timeoutMs),
  };
  child.stdout.setEncoding('utf8').on('data', (text) => (program.stdout += text));
  child.stderr.setEncoding('utf8').on('data', (text) => (program.stderr += text));
  running.add(program);
  return program;
}

/** Runs a program to its end. */
export function run(command, args, { input = '', ...options } = {}) {
  const program = launch(command, args, options);
  program.stdin.end(input);
  return program.exited;
}

export const gemfall = (args, options) => run(process.execPath, [GEMFALL, ...args], options);

const settingsFor = (settings) => ({
  PORT: '0',
  GEMFALL_OPERATOR_TOKEN: OPERATOR_TOKEN,
  ...settings,
});

/** A server in a process of its own, which a test can kill, or whose log it can read. */
export async function serve(settings, nodeFlags = [], command = GEMFALL) {
  const env = settingsFor(settings);
  const server = launch(process.execPath, [...nodeFlags, command, 'serve'], { env });
  const [url] = await server.prints(/http:\S+(?=\n)/);
  return Object.assign(server, { url });
}

/** A server for a test that needs only its URL. It shares a process, and so starts far sooner. */
export async function hosted(settings) {
  if (!settings.DATABASE_URL) return serve(settings);
  const url = await askHost('POST', settingsFor(settings));
  const server = { kill: () => running.delete(server) && askHost('DELETE', url) };
  running.add(server);
  return { url };
}

async function askHost(method, body) {
  const headers = { connection: 'close' };
  const answer = await fetch(process.env.TEST_HOST, {
    method,
    headers,
    body: JSON.stringify(body),
  });
  if (!answer.ok) throw new Error(await answer.text());
  return answer.text();
}

export function killAll() {
  return Promise.all([...running].map((program) => program.kill()));
}
