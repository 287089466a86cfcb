import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { getSystemErrorMap } from 'node:util';
import { type ParseError, parseTree, printParseErrorCode, visit } from 'jsonc-parser';
import { UserError } from './failure.js';

const MOST_DEPTH = 100;

/** Reads a user's JSON file, with or without a byte-order mark. A fault is named with its line. */
export async function readJsonFile(path: string, mostKiB: number): Promise<unknown> {
  // `end` is inclusive: one byte past the limit is read, and no more, even from a pipe.
  const bytes = await buffer(createReadStream(path, { end: mostKiB * 1024 })).catch(
    (error: unknown) => {
      const [, reason] = getSystemErrorMap().get(Number(Reflect.get(Object(error), 'errno'))) ?? [];
      throw new UserError(`Cannot read ${path}: ${reason ?? String(error)}.`);
    },
  );
  if (bytes.length > mostKiB * 1024) {
    const limit = mostKiB < 1024 ? `${mostKiB} KiB` : `${mostKiB / 1024} MiB`;
    throw new UserError(`${path} is larger than the limit of ${limit}.`);
  }
  const text = textOf(bytes, path);
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    throw new UserError(`${path} is not valid JSON: ${syntaxFault(text)}.`);
  }
  refuseAmbiguity(text, path);
  return json;
}

/** Of a repeated key `JSON.parse` keeps the last, where a person would believe the first. */
function refuseAmbiguity(text: string, path: string): void {
  const open: Set<string>[] = [];
  const begin = (): void => {
    if (open.push(new Set()) > MOST_DEPTH) throw new UserError(`${path} is nested too deeply.`);
  };
  const end = (): void => void open.pop();
  visit(text, {
    onObjectBegin: begin,
    onArrayBegin: begin,
    onObjectEnd: end,
    onArrayEnd: end,
    onObjectProperty(key, _offset, _length, line) {
      if (open.at(-1)?.has(key))
        throw new UserError(`${path} repeats "${key.slice(0, 40)}" at line ${line + 1}. Keep one.`);
      open.at(-1)?.add(key);
    },
  });
}

function textOf(bytes: Buffer, path: string): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new UserError(`${path} is not UTF-8 text. Save it again as UTF-8.`);
  }
}

/** `JSON.parse` names no line, and quotes the file in its message. */
function syntaxFault(text: string): string {
  if (text.trim() === '') return 'it is empty';
  const errors: ParseError[] = [];
  try {
    parseTree(text, errors, { disallowComments: true });
  } catch {
    return 'it is nested too deeply';
  }
  const [first] = errors;
  if (!first || (first.offset + first.length >= text.trimEnd().length && first.length !== 1)) {
    return 'it ends too soon, as if it had been cut off';
  }
  const before = text.slice(0, first.offset).trimEnd();
  if (before.endsWith(',') && /[\]}]/.test(text.charAt(first.offset))) {
    return `line ${before.split(/\r\n?|\n/).length} has a comma with nothing after it`;
  }
  const lines = text.slice(0, first.offset).split(/\r\n?|\n/);
  const what = printParseErrorCode(first.error)
    .replace(/\B[A-Z]/g, ' $&')
    .toLowerCase();
  return `${what} at line ${lines.length}, column ${(lines.at(-1)?.length ?? 0) + 1}`;
}
