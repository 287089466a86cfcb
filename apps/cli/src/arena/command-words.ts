import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { split } from 'shlex';

/** A command's program and arguments, quoted as in a shell. A file's bare path needs no quotes. */
export function commandWords(command: string): [string, ...string[]] {
  if (/[\s'"\\]/.test(command) && isFile(command)) return [resolve(command)];
  const [program, ...rest] = wordsIn(command);
  if (!program) throw new Error('it names no program. Write exec:python3 bot.py, for example');
  return [program, ...rest];
}

function wordsIn(command: string): string[] {
  try {
    return split(command);
  } catch {
    throw new Error('a quote in it is not closed, or it ends in a backslash');
  }
}

function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}
