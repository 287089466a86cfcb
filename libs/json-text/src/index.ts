// JSON as a person saved it, for the command and the browser alike.
import { type ParseError, parseTree, printParseErrorCode, visit } from 'jsonc-parser';

const MOST_DEPTH = 100;

/** A fault goes on from the name of the file, and gives its line. */
export function readJson(text: string): { readonly json: unknown } | { readonly fault: string } {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    return { fault: `is not valid JSON: ${syntaxFault(text)}.` };
  }
  try {
    refuseAmbiguity(text);
    return { json };
  } catch (error) {
    if (error instanceof Ambiguity) return { fault: error.message };
    throw error;
  }
}

/** Thrown, since nothing else stops a visit. */
class Ambiguity extends Error {}

/** Of a repeated key `JSON.parse` keeps the last, where a person would believe the first. */
function refuseAmbiguity(text: string): void {
  const open: Set<string>[] = [];
  const begin = (): void => {
    if (open.push(new Set()) > MOST_DEPTH) throw new Ambiguity('is nested too deeply.');
  };
  const end = (): void => void open.pop();
  visit(text, {
    onObjectBegin: begin,
    onArrayBegin: begin,
    onObjectEnd: end,
    onArrayEnd: end,
    onObjectProperty(key, _offset, _length, line) {
      if (open.at(-1)?.has(key))
        throw new Ambiguity(`repeats "${key.slice(0, 40)}" at line ${line + 1}. Keep one.`);
      open.at(-1)?.add(key);
    },
  });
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
