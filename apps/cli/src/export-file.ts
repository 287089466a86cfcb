import { createReadStream, existsSync } from 'node:fs';
import { getBOMEncoding, legacyHookDecode as decode } from '@exodus/bytes/encoding-lite.js';
import { UserError } from './failure.js';
import { jsonIn, readJsonFile, systemReason, textIn } from './text-file.js';

/** The most moves of the largest size come to 8 MiB. The rest is room for indentation. */
const MOST_EXPORT_KIB = 32 * 1024;
/** A tournament's holds thousands of matches. Saved as UTF-16, it must still fit in one string. */
const MOST_TOURNAMENT_KIB = 200 * 1024;

/** `FILE|ID`: a UUID is a match on a server, unless a file has that very name. */
export function isMatchId(argument: string): boolean {
  return /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i.test(argument) && !existsSync(argument);
}

export function readExportFile(path: string): Promise<unknown> {
  return readJsonFile(path, MOST_EXPORT_KIB);
}

/** One export that a file holds. Reading it throws a `UserError` if it is no JSON. */
export interface Entry {
  readonly name: string;
  /** False for a line among others. */
  readonly alone: boolean;
  read(): unknown;
}

const MOST_LENGTH = MOST_EXPORT_KIB * 1024;
const TOURNAMENT = /"format"\s*:\s*"gemfall-tournament"/;
/** An object that ends on its first line, with another below it. No single JSON value looks so. */
const TWO_LINES = /^\s*\{[^\n]*\}[ \t\r]*\n\s*\{/;

/** A file's one export, or its many, one to a line. It is read once, so it may be a pipe. */
export async function* exportsIn(path: string): AsyncGenerator<Entry> {
  const chunks = bytesOf(path);
  try {
    const head = await readOn(Buffer.alloc(0), chunks, MOST_EXPORT_KIB);
    const text = decode(head);
    if (!TWO_LINES.test(text)) {
      const mostKiB = TOURNAMENT.test(text) ? MOST_TOURNAMENT_KIB : MOST_EXPORT_KIB;
      const whole = await readOn(head, chunks, mostKiB);
      const read = (): unknown => jsonIn(textIn(whole, path, mostKiB), path);
      yield { name: path, alone: true, read };
      return;
    }
    let number = 0;
    for await (const line of linesOf(head, chunks, path)) {
      const name = `${path}:${++number}`;
      if (line.trim() !== '') yield { name, alone: false, read: () => jsonIn(line, name) };
    }
  } finally {
    await chunks.return();
  }
}

async function* bytesOf(path: string): AsyncGenerator<Buffer, void> {
  try {
    yield* createReadStream(path);
  } catch (error) {
    throw new UserError(`Cannot read ${path}: ${systemReason(error)}.`);
  }
}

/** Until there is enough to hold so much text in UTF-16, or to show that the file has more. */
async function readOn(
  begun: Buffer,
  chunks: AsyncGenerator<Buffer, void>,
  mostKiB: number,
): Promise<Buffer> {
  const head = [begun];
  for (let { length } = begun; length <= 2 * (mostKiB * 1024 + 1);) {
    const { value } = await chunks.next();
    if (!value) break;
    head.push(value);
    length += value.length;
  }
  return Buffer.concat(head);
}

async function* linesOf(
  head: Buffer,
  rest: AsyncIterable<Buffer>,
  path: string,
): AsyncGenerator<string> {
  const decoder = new TextDecoder(getBOMEncoding(head) ?? 'utf-8');
  let begun = '';
  for (const chunks of [[head], rest]) {
    for await (const chunk of chunks) {
      const [first = '', ...others] = decoder.decode(chunk, { stream: true }).split('\n');
      const lines = [begun + first, ...others];
      if (lines.some(({ length }) => length > MOST_LENGTH))
        throw new UserError(`${path} has a line over the limit of ${MOST_EXPORT_KIB / 1024} MiB.`);
      begun = lines.pop() ?? '';
      yield* lines;
    }
  }
  yield begun;
}
