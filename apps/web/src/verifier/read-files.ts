// Reads the files that a user gives: JSON, and what a player kept of a match.
import { readJson } from '#json-text';
import { printable } from '#narration';
import { type Held, heldInCommand } from '../proof/command.js';
import { Explained } from '../ui/refusal.js';

/** What `gemfall verify` allows a match. A page that checked more would stand still for minutes. */
const MOST_MIB = 32;
const MOST_BYTES = MOST_MIB * 1024 * 1024;

/** An object that ends on its first line, with another below it. No single JSON value looks so. */
const TWO_LINES = /^\s*\{[^\n]*\}[ \t\r]*\n\s*\{/;

const refusing =
  (name: string) =>
  (fault: string): never => {
    throw new Explained(printable(`${name} ${fault}`));
  };

/** The text of a file that is UTF-8, or UTF-16 with a byte-order mark. */
export async function textInFile(file: File): Promise<string> {
  const refuse = refusing(file.name);
  const bytesOf = async (blob: Blob): Promise<Uint8Array> =>
    new Uint8Array(
      await blob.arrayBuffer().catch(() => refuse('cannot be read. Is it a folder, or gone?')),
    );

  const encoding = encodingOf(await bytesOf(file.slice(0, 2)));
  // Saving a file as UTF-16, which doubles it, must not put it over.
  if (file.size > (encoding === 'utf-8' ? MOST_BYTES : 2 * (MOST_BYTES + 1))) {
    refuse(
      `is larger than this page's limit of ${MOST_MIB} MiB. The command gemfall verify takes larger tournaments.`,
    );
  }
  return (
    textIn(await bytesOf(file), encoding) ??
    refuse('is not UTF-8 text, nor UTF-16 with a byte-order mark. An export is a .json file.')
  );
}

export function jsonIn(name: string, text: string): unknown {
  const refuse = refusing(name);
  if (TWO_LINES.test(text))
    refuse('holds several exports, one to a line. Give it to the command gemfall verify.');
  const read = readJson(text);
  return 'json' in read ? read.json : refuse(read.fault);
}

function encodingOf([first, second]: Uint8Array): string {
  if (first === 0xff && second === 0xfe) return 'utf-16le';
  return first === 0xfe && second === 0xff ? 'utf-16be' : 'utf-8';
}

function textIn(bytes: Uint8Array, encoding: string): string | null {
  try {
    const text = new TextDecoder(encoding, { fatal: true }).decode(bytes);
    // Unmarked UTF-16 comes out full of NULs.
    return text.includes('\0') ? null : text;
  } catch {
    return null;
  }
}

/** A signed receipt or a hash: bare, quoted, or in the JSON that the server answered with. */
const ALONE = /^(?:\{\s*"receipt"\s*:\s*)?"?([\w-]+\.[\w-]+\.[\w-]*|[\da-f]{64})"?\s*\}?$/;

/** Reads a receipt as people save one, or the command that the end screen saves. Null if neither. */
export function heldIn(text: string): Held | null {
  const saved = text.trim();
  const receipt = ALONE.exec(saved)?.[1];
  return receipt === undefined ? heldInCommand(saved) : { receipt };
}
