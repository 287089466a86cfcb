import { BUILT_IN } from '#games';
import { printable } from '#narration';
import { LONGEST_TITLE } from '#settings';

export interface GameNames {
  readonly id: string;
  /** The game's name, and the site's title. */
  readonly name: string;
}

const LONGEST_ID = 64;

/** The Latin letters that are not a plain letter with an accent. */
const SPELLINGS: Partial<Record<string, string>> = {
  ...{ ß: 'ss', æ: 'ae', œ: 'oe', þ: 'th' },
  ...{ ø: 'o', ł: 'l', đ: 'd', ð: 'd', ı: 'i' },
};

/** What a game is called, given the name of its folder. */
export function namesFor(folderName: string): GameNames {
  const name = nameIn(folderName) || 'My game';
  const id = idIn(name) || 'my-game';
  return { id: BUILT_IN.some((game) => game.id === id) ? `my-${id}` : id, name };
}

/** A name is kept as it was typed, unless it was typed as a file's: `gem-auction`. */
function nameIn(folderName: string): string {
  const typed = printable(folderName.normalize()).replace(/[\s\uFFFD]+/g, ' ');
  const words = /[\p{Lu} ]/u.test(typed)
    ? typed
    : typed.replace(/[-_]+/g, ' ').replace(/\S/u, (first) => first.toUpperCase());
  return Array.from(words.trim()).slice(0, LONGEST_TITLE).join('').trim();
}

function idIn(name: string): string {
  const plain = name
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}'’]/gu, '')
    .replace(/\p{L}/gu, (letter) => SPELLINGS[letter] ?? letter);
  return (plain.match(/[a-z\d]+/g) ?? []).join('-').slice(0, LONGEST_ID).replace(/-$/, '');
}
