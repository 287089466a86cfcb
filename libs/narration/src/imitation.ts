import { remove as withPlainLetters } from 'confusables';
import { visiblePart } from './printable.js';

/** Whatever their spelling, "Computer (expert)" and "Kim (you)" need a bracket. */
const BRACKET = /[\p{Ps}\p{Pe}]/u;

/** True if a person's name could be read as one of the labels that Gemfall gives to a seat. */
export function imitatesLabel(name: string): boolean {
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
