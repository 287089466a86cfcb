// Python bots for tests, and a run of the arena with them.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { gemfall, scratchFile, scratchFolder } from './index.js';

export const ANSWER = "print(json.dumps({'move': turn['legalMoves'][0]}), flush=True)";

/** A Python bot that runs these lines on each turn. `ends` counts the matches that it has finished. */
export const source = (...lines) => `#!/usr/bin/env python3
import json, os, subprocess, sys, time
def ask(**question):
    print(json.dumps(question), flush=True)
    return json.loads(input())
def note(value):
    print(json.dumps(value), file=sys.stderr)
ends, memory = 0, {}
for line in sys.stdin:
    turn = json.loads(line)
    ends += turn['type'] == 'end'
    if turn['type'] != 'turn': continue
    ${lines.join('\n    ')}
`;
export const python = (...lines) => `exec:python3 ${scratchFile('bot.py', source(...lines))}`;

/** What a bot gave to `note`, from its stderr as the arena saves it or `gemfall bot` prints it. */
export const notesIn = (stderr) =>
  stderr
    .split('\n')
    .filter((line) => /^\s*[[{]/.test(line))
    .map((line) => JSON.parse(line));

export async function arena(game, a, b, flags = ['--matches=1'], env = {}) {
  const folder = scratchFolder();
  const args = ['arena', game, a, b, '--seed=1', ...flags, '--save', folder, '--json'];
  const { code, stdout, stderr } = await gemfall(args, { env });
  expect({ code, stderr }).toEqual({ code: 0, stderr: '' });
  const saved = (match) => JSON.parse(readFileSync(`${folder}/${match}.json`, 'utf8'));
  const notes = (match, seat) => notesIn(saved(match).arena.stderr[seat]);
  return { report: JSON.parse(stdout), saved, notes };
}

export function isRunning(pid) {
  const { stdout } = spawnSync('ps', ['-o', 'stat=', '-p', String(pid)], { encoding: 'utf8' });
  return /^[^Z]/.test(stdout.trim());
}
