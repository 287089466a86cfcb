import type { OwnMove } from '#client';
import { describeMove, printable } from '#narration';

/** A legal move as it is offered. */
export interface Choice {
  readonly number: number;
  /** True if the number goes with a #, because a bare one would be read as a move. */
  readonly marked: boolean;
  readonly move: OwnMove;
  /** As it is shown. */
  readonly words: string;
  /** True if those are the game's own words, and not the move's fields. */
  readonly isOwn: boolean;
}

interface Wording {
  /** The game's own words for each move. */
  readonly texts?: readonly string[] | null;
  /** True if a bare number is a move, though none of these is shown as one. */
  readonly takesNumbers?: boolean;
}

/**
 * Numbers the moves from 1. With `byValue`, moves that differ only in one whole number go by that,
 * since whoever sees cell 5 on the board and types 5 means that cell.
 */
export function choicesOf(
  moves: readonly OwnMove[],
  byValue: boolean,
  { texts, takesNumbers = false }: Wording = {},
): Choice[] {
  const shown = moves.map((move, index) => {
    const text = printable(texts?.[index]?.trim() ?? '');
    return { move, words: text || describeMove(move), isOwn: text !== '' };
  });
  const types = [...new Set(moves.map(({ type }) => type))];
  const ordered = types.flatMap((type) => shown.filter(({ move }) => move.type === type));
  const marked = takesNumbers || shown.some(({ words, isOwn }) => isOwn && /^\d+$/.test(words));
  const values = ordered.map(soleNumberIn);
  const own = values.filter((value) => value !== null);
  const usable = byValue && !marked && new Set(own).size === own.length;
  let last = usable ? Math.max(0, ...own) : 0;
  return ordered.map((one, index) => ({
    ...one,
    marked,
    number: (usable ? values[index] : null) ?? ++last,
  }));
}

/** The number as it is shown: a game may say "column 4" of `{column: 3}`. */
function soleNumberIn({ move, words, isOwn }: Omit<Choice, 'number' | 'marked'>): number | null {
  const [value, ...others] = valuesOf(move);
  if (others.length > 0 || typeof value !== 'number') return null;
  const [shown = '', another] = isOwn
    ? wordsIn(words).filter((word) => /\d/.test(word))
    : [String(value)];
  return another === undefined && /^\d{1,4}$/.test(shown) ? Number(shown) : null;
}

const valuesOf = (move: OwnMove): unknown[] =>
  Object.entries(move).flatMap(([name, value]) => (name === 'type' ? [] : [value]));

/** Keyboards differ in whether they put a variation selector after ♠. */
const plain = (text: string): string => text.normalize('NFKC').replace(/[\uFE0E\uFE0F]/g, '');

/** Few keyboards have the suits, so "qs" is Q♠. */
const SUITS: Readonly<Record<string, string>> = { '♣': 'c', '♦': 'd', '♥': 'h', '♠': 's' };

const wordsIn = (text: string): string[] =>
  plain(text)
    .toLowerCase()
    .replace(/[♣♦♥♠]/g, (suit) => SUITS[suit] ?? suit)
    .match(/[^\s,()]+/g) ?? [];

const onlyOne = (choices: readonly Choice[]): Choice | undefined =>
  choices.length === 1 ? choices[0] : undefined;

/** The move that is shown as just this, capitals and all, or that has this number. */
export function choiceShown(typed: string, choices: readonly Choice[]): Choice | undefined {
  const text = plain(typed);
  const [, mark, digits] = /^(#?)(\d+)$/.exec(text) ?? [];
  return (
    onlyOne(choices.filter(({ words }) => plain(words) === text)) ??
    choices.find(({ number, marked }) => number === Number(digits) && (mark === '#' || !marked))
  );
}

/** The moves that are shown as these words, in any case. */
export function choicesCalled(answer: string, choices: readonly Choice[]): Choice[] {
  const typed = wordsIn(answer).join(' ');
  return choices.filter(({ words }) => typed !== '' && wordsIn(words).join(' ') === typed);
}

/** The move that is shown so, or the only one that the words spell out. */
export function choiceFor(typed: string, choices: readonly Choice[]): Choice | undefined {
  const shown = choiceShown(typed, choices);
  const answer = wordsIn(typed).join(' ');
  if (shown || /^#?\d*$/.test(answer)) return shown;
  const whole = choicesCalled(answer, choices);
  return onlyOne(
    whole.length > 0 ? whole : choices.filter((choice) => shortForms(choice).includes(answer)),
  );
}

const valueWords = (move: OwnMove): string[] =>
  valuesOf(move).flatMap((value) => wordsIn(describeMove(value)));

/**
 * A move's fields in words, unless the game shows other values for them: "column 3" must not play
 * what is shown as "column 4".
 */
function fieldWords({ move, words, isOwn }: Choice): string[] {
  const shown = wordsIn(words);
  if (!isOwn) return shown;
  return valueWords(move).every((word) => shown.includes(word)) ? wordsIn(describeMove(move)) : [];
}

/** "bid, count 2, face 3" is also "count 2 face 3", "bid 2 3", "2 3" and "bid". */
function shortForms(choice: Choice): string[] {
  const type = wordsIn(describeMove({ type: choice.move.type }));
  const [fields, values] = [fieldWords(choice), valueWords(choice.move)];
  const spelt =
    fields.length > 0 ? [fields, fields.slice(type.length), [...type, ...values], values] : [];
  return [...spelt, type].map((form) => form.join(' '));
}

/** The moves that have the typed words side by side or, if there is none, anywhere. */
export function narrowed(answer: string, choices: readonly Choice[]): Choice[] {
  const typed = wordsIn(answer);
  // A word may be cut short, but "1" is not the start of "12". "Nf3" is the start of "Nf3+".
  const fits = (part: string, word = ''): boolean =>
    word.startsWith(part) && !(/\d$/.test(part) && /^[\d.]/.test(word.slice(part.length)));
  const having = (test: (words: string[]) => boolean): Choice[] =>
    choices.filter((choice) => test(wordsIn(choice.words)) || test(fieldWords(choice)));
  const together = having((words) =>
    words.some((_, start) => typed.every((part, index) => fits(part, words[start + index]))),
  );
  return together.length > 0
    ? together
    : having((words) => typed.every((part) => words.some((word) => fits(part, word))));
}
