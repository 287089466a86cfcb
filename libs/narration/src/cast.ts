// What players and seats are called.
import { remove as withPlainLetters } from 'confusables';
import type { MatchSummary, Seat } from '#client';
import { printable, visiblePart } from './printable.js';

/** Whatever their spelling, "Computer (expert)" and "Kim (you)" need a bracket. */
const BRACKET = /[\p{Ps}\p{Pe}]/u;

/** True if a person's name could be read as one of the labels that Gemfall gives to a seat. */
function imitatesLabel(name: string): boolean {
  const plain = name.normalize('NFKD');
  const words = plain
    .split(/[\s\p{P}]/u)
    .map((word) => withPlainLetters(visiblePart(word)).toLowerCase().replaceAll('0', 'o'))
    .filter((word) => word !== '');
  const letters = Array.from(words.join('').replaceAll('rn', 'm'));
  return (
    BRACKET.test(plain) ||
    ['computer', 'openseat'].some((label) => looksLike(letters.slice(0, label.length), label)) ||
    [letters, Array.from(words[0] ?? '')].some((start) => looksLike(start, 'you'))
  );
}

/** No table has every look-alike, so up to a third of the letters may be any that are not ASCII. */
function looksLike(letters: readonly string[], label: string): boolean {
  const others = letters.filter((letter, index) => letter !== label[index]);
  return (
    letters.length === label.length &&
    others.length <= label.length / 3 &&
    others.every((letter) => /\P{ASCII}/u.test(letter))
  );
}

/** Who is in a match, and who is being told about it. */
export type Cast = Pick<MatchSummary, 'seats' | 'you'> &
  Partial<Pick<MatchSummary, 'tournamentId'>>;

/** What to call a seat's occupant. Two with one name are told apart by seat. */
export function nameOf({ seats }: Cast, seat: Seat): string {
  const names = seats.map(({ type, name, level }, index) => {
    if (type === 'computer') return `Computer (${printable(level ?? '')})`;
    return type === 'open' ? 'Open seat' : personCalled(name ?? `Seat ${index}`);
  });
  const name = names[seat] ?? '';
  return names[0] === names[1] ? `${name} (${seat === 0 ? 'first' : 'second'} seat)` : name;
}

/** The mark comes first, where neither the name nor a narrow screen can take it away. */
export function personCalled(name: string): string {
  if (visiblePart(name) === '') return 'Unnamed player';
  return imitatesLabel(name) ? `Player “${printable(name)}”` : printable(name);
}

export function subjectOf(cast: Cast, seat: Seat): string {
  return seat === cast.you ? 'You' : nameOf(cast, seat);
}

/** "You pass", or "Kim passes". */
export function does(cast: Cast, seat: Seat, verb: string): string {
  if (seat === cast.you) return `You ${verb}`;
  return `${nameOf(cast, seat)} ${verb}${/(s|ch|sh)$/.test(verb) ? 'es' : 's'}`;
}

export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${count} ${count === 1 ? noun : plural}`;
}

/** The seat that is shown nearest the reader, and the one across the table. */
export function nearAndFar({ you }: Cast): [Seat, Seat] {
  return you === 1 ? [1, 0] : [0, 1];
}

/**
 * The start of a player's id, which is random: short enough to read out, and enough to tell two of
 * one name apart. A match's id starts with the time, so it has no tag.
 */
export const tagOf = (id: string): string => `#${id.slice(0, 6)}`;

/** "Sam #1a2b3c", for where there is only plain text. */
export const taggedName = ({ id, name }: { id?: string; name: string }): string =>
  id === undefined ? printable(name) : `${printable(name)} ${tagOf(id)}`;
