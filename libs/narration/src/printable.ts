/** Users' text with nothing left in it that could move a cursor, or turn a line around. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu, '\uFFFD');
}

/** Spaces, controls, marks that need a letter to sit on, fillers, and symbols that are drawn empty. */
const UNSEEN =
  /[\p{White_Space}\p{Cc}\p{Cf}\p{Cs}\p{M}\p{DI}\p{NChar}\u2800\uFFFC\u{13441}\u{13442}\u{1D159}]/gu;

/** The characters of a text that show by themselves. Empty for a text that looks blank. */
export function visiblePart(text: string): string {
  return text.replace(UNSEEN, '');
}

/** A game's drawing as lines that are each `printable`. A tab becomes the spaces to its stop. */
export function printableLines(text: string): string[] {
  const toStop = (_: string, before: string): string =>
    before + ' '.repeat(8 - (before.length % 8));
  return text
    .trimEnd()
    .split(/\r?\n/)
    .map((line) =>
      printable(line.includes('\t') ? line.replace(/([^\t]*)(?:\t|$)/g, toStop).trimEnd() : line),
    );
}
