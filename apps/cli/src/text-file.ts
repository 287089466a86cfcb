import { isUtf8 } from 'node:buffer';
import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { getSystemErrorMap } from 'node:util';
import { legacyHookDecode as decode } from '@exodus/bytes/encoding-lite.js';
import { readJson } from '#json-text';
import { UserError } from './failure.js';

/**
 * Reads a user's file as UTF-8, or as its byte-order mark says. The limit is on the text's size in
 * UTF-8, so that saving a file as UTF-16, which doubles it, never puts it over.
 */
export async function readTextFile(path: string, mostKiB: number): Promise<string> {
  return textIn(await readBytes(path, mostSaved(mostKiB) + 1), path, mostKiB);
}

const mostSaved = (mostKiB: number): number => 2 * (mostKiB * 1024 + 1);

/** The same, for bytes that have been read. */
export function textIn(bytes: Buffer, path: string, mostKiB: number): string {
  const text = decode(bytes);
  if (bytes.length > mostSaved(mostKiB) || Buffer.byteLength(text) > mostKiB * 1024) {
    const limit = mostKiB < 1024 ? `${mostKiB} KiB` : `${mostKiB / 1024} MiB`;
    throw new UserError(`${path} is larger than the limit of ${limit}.`);
  }
  // The decoder puts U+FFFD for what it cannot read. Unmarked UTF-16 comes out full of NULs.
  if ((text.includes('\uFFFD') && !isUtf8(bytes)) || text.includes('\0')) {
    throw new UserError(
      `${path} is not UTF-8 text, nor UTF-16 with a byte-order mark. Save it again as UTF-8.`,
    );
  }
  return text;
}

/** Why a file could not be used, in the system's words. */
export function systemReason(error: unknown): string {
  const [, reason] = getSystemErrorMap().get(Number(Reflect.get(Object(error), 'errno'))) ?? [];
  return reason ?? String(error);
}

/** Reads no more than `most` bytes, even from a pipe. */
function readBytes(path: string, most: number): Promise<Buffer> {
  return buffer(createReadStream(path, { end: most - 1 })).catch((error: unknown) => {
    throw new UserError(`Cannot read ${path}: ${systemReason(error)}.`);
  });
}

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
