import { isatty } from 'node:tty';
import picocolors from 'picocolors';
import stringWidth from 'string-width';
import wrapAnsi from 'wrap-ansi';
import { printable } from '#narration';

// Not `isTTY`: on a pipe that is undefined, whatever its type says, and picocolors would then guess.
const inTerminal = isatty(process.stdout.fd);

/** Colour only ever repeats what a mark or a word already says. Node honours NO_COLOR for us. */
export const colours = picocolors.createColors(inTerminal && process.stdout.hasColors());

/** What the views are laid out for. */
export const FULL_WIDTH = 80;

/** Less in a narrow terminal, so that lines break between words and their rows can be counted. */
export const COLUMNS = Math.min(
  FULL_WIDTH,
  Math.max(40, (inTerminal && process.stdout.columns) || FULL_WIDTH),
);

/** Lines that fit the screen: the first after `lead`, and the others indented under it. */
export function wrapped(
  text: string,
  lead = '',
  hanging = ' '.repeat(stringWidth(lead)),
): string[] {
  // The wrapper takes ♠ and ♦ for two columns each, and would break a line that fits.
  if (!text.includes('\n') && stringWidth(lead + text) <= COLUMNS)
    return [(lead + text.trim()).trimEnd()];
  return wrapAnsi(text, COLUMNS - stringWidth(lead), { hard: true })
    .split('\n')
    .map((line, index) => `${index === 0 ? lead : hanging}${line}`.trimEnd());
}

/** A sentence that may hold users' text. */
export function said(text: string): string[] {
  return wrapped(printable(text));
}

/** Like `wrapped`, but it breaks between items wherever it can. */
export function listed(items: readonly string[], lead: string, hanging: string): string[] {
  const lines = [''];
  items.forEach((item, index) => {
    const text = index < items.length - 1 ? `${item},` : item;
    const last = lines.pop() ?? '';
    if (last === '') lines.push(text);
    else if (stringWidth(`${lead}${last} ${text}`) <= COLUMNS) lines.push(`${last} ${text}`);
    else lines.push(last, text);
  });
  return lines.flatMap((line, index) => wrapped(line, index === 0 ? lead : hanging, hanging));
}

/** Text of at most `width` columns. It ends in "…" if it was cut short. */
export function clipped(text: string, width: number): string {
  if (stringWidth(text) <= width) return text;
  const options = { hard: true, wordWrap: false, trim: false };
  return `${wrapAnsi(text, Math.max(2, width - 1), options).split('\n')[0] ?? ''}…`;
}

export function padded(text: string, width: number): string {
  return text + ' '.repeat(Math.max(0, width - stringWidth(text)));
}

/** Cells in as many columns as fit, to be read downwards. Null if one is wider than the screen. */
export function inColumns(cells: readonly string[], gap = 0): string[] | null {
  const width = Math.max(1, ...cells.map((cell) => stringWidth(cell)));
  if (width > COLUMNS) return null;
  const height = Math.ceil(cells.length / Math.floor((COLUMNS + gap) / (width + gap)));
  return Array.from({ length: height }, (_, line) =>
    cells
      .filter((__, index) => index % height === line)
      .map((cell) => padded(cell, width + gap))
      .join('')
      .trimEnd(),
  );
}

/** A line across the screen, with a title in it. */
export function rule(title: string): string[] {
  const lines = wrapped(title, '── ');
  const last = lines.pop() ?? '';
  return [
    ...lines,
    `${last} ${'─'.repeat(Math.max(0, COLUMNS - 1 - stringWidth(last)))}`.trimEnd(),
  ];
}

/** At most `rows` lines. If some are left out, the last says how to see them. */
export function cut(lines: string[], rows: number, advice: string): string[] {
  if (lines.length <= rows) return lines;
  const kept = lines.slice(0, Math.max(0, rows - 1));
  const more = `${lines.length - kept.length} more${COLUMNS < FULL_WIDTH ? '' : ' lines'}`;
  return [...kept, colours.dim(`… ${more}: ${advice}`)];
}
