import { readJson } from '#json-text';
import { UserError } from './failure.js';
import { readTextFile } from './text-file.js';

/** Reads a user's JSON file. A fault is named with its line. */
export async function readJsonFile(path: string, mostKiB: number): Promise<unknown> {
  return jsonIn(await readTextFile(path, mostKiB), path);
}

/** `path` names where the text is from. */
export function jsonIn(text: string, path: string): unknown {
  const read = readJson(text);
  if ('fault' in read) throw new UserError(`${path} ${read.fault}`);
  return read.json;
}
