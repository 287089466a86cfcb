import type { OwnMove } from '#client';
import { describeMove } from '#narration';

/** A legal move as it is offered. */
export interface Choice {
  readonly number: number;
  readonly move: OwnMove;
  readonly words: string;
}

/**
 * Numbers the moves from 1. With `byValue`, moves that differ only in one whole number go by that,
 * since whoever sees cell 5 on the board and types 5 means that cell.
 */
export function choicesOf(moves: readonly OwnMove[], byValue: boolean): Choice[] {
  const types = [...new Set(moves.map(({ type }) => type))];
  const ordered = types.flatMap((type) => moves.filter((move) => move.type === type));
  const values = ordered.map(soleNumberIn);
  const own = values.filter((value) => value !== null);
  const usable = byValue && new Set(own).size === own.length;
  let last = usable ? Math.max(0, ...own) : 0;
  return ordered.map((move, index) => ({
    number: (usable ? values[index] : null) ?? ++last,
    move,
    words: describeMove(move),
  }));
}

function soleNumberIn(move: OwnMove): number | null {
  const [value, ...others] = valuesOf(move);
  return others.length === 0 && typeof value === 'number' && /^\d{1,4}$/.test(String(value))
    ? value
    : null;
}

const valuesOf = (move: OwnMove): unknown[] =>
  Object.entries(move).flatMap(([name, value]) => (name === 'type' ? [] : [value]));

const wordsIn = (text: string): string[] =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .match(/[^\s,()]+/g) ?? [];

/** The move with that number, or the only one that the words spell out. */
export function choiceFor(answer: string, choices: readonly Choice[]): Choice | undefined {
  if (/^\d+$/.test(answer)) return choices.find(({ number }) => number === Number(answer));
  const typed = wordsIn(answer).join(' ');
  const whole = choices.filter(({ words }) => wordsIn(words).join(' ') === typed);
  const fits =
    whole.length > 0 ? whole : choices.filter((choice) => shortForms(choice).includes(typed));
  return typed !== '' && fits.length === 1 ? fits[0] : undefined;
}

/** "bid, count 2, face 3" is also "count 2 face 3", "bid 2 3", "2 3" and "bid". */
function shortForms({ move, words }: Choice): string[] {
  const type = wordsIn(describeMove({ type: move.type }));
  const values = valuesOf(move).flatMap((value) => wordsIn(describeMove(value)));
  return [wordsIn(words).slice(type.length), [...type, ...values], values, type].map((form) =>
    form.join(' '),
  );
}

/** The moves that have the typed words side by side or, if there is none, anywhere. */
export function narrowed(answer: string, choices: readonly Choice[]): Choice[] {
  const typed = wordsIn(answer);
  // A word may be cut short, but "1" is not the start of "12".
  const fits = (part: string, word = ''): boolean =>
    /\d$/.test(part) ? word === part : word.startsWith(part);
  const having = (test: (words: string[]) => boolean): Choice[] =>
    choices.filter(({ words }) => test(wordsIn(words)));
  const together = having((words) =>
    words.some((_, start) => typed.every((part, index) => fits(part, words[start + index]))),
  );
  return together.length > 0
    ? together
    : having((words) => typed.every((part) => words.some((word) => fits(part, word))));
}
