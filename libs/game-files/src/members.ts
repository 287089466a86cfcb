import { inspect } from 'node:util';
import { distance } from 'fastest-levenshtein';
import type { GameDefinition } from '#own-game';

/** What is wrong with a definition, and under which name it is written. */
export interface BadMember {
  readonly name: string;
  readonly problem: string;
}

type Rule = readonly [wanted: string, holds: (value: unknown) => boolean];

const method = (signature: string): Rule => [
  `a function, ${signature}`,
  (value) => typeof value === 'function',
];

const MEMBERS: Record<keyof GameDefinition, Rule> = {
  id: [
    'up to 64 lower-case letters, digits and hyphens, such as "my-game"',
    (value) => typeof value === 'string' && /^[a-z\d-]{1,64}$/.test(value),
  ],
  name: ['the name that players see', (value) => typeof value === 'string' && value.trim() !== ''],
  rulesVersion: [
    'a whole number from 1 to 2147483647',
    (value) => Number.isInteger(value) && Number(value) >= 1 && Number(value) < 2 ** 31,
  ],
  options: ['a Standard Schema, such as z.object({ … })', (value) => '~standard' in Object(value)],
  board: [
    "a file's URL, or its path from the game's file",
    (value) => typeof value === 'string' || value instanceof URL,
  ],
  setUp: method('setUp(options, chance)'),
  toMove: method('toMove(state)'),
  legalMoves: method('legalMoves(state, seat)'),
  play: method('play(state, seat, move, chance)'),
  result: method('result(state)'),
  view: method('view(state, seat)'),
  showMove: method('showMove(move, mover, seat)'),
  imagine: method('imagine(view, seat, chance)'),
  draw: method('draw(view)'),
};

const REQUIRED = ['id', 'name', 'setUp', 'toMove', 'legalMoves', 'play', 'result'];

/** Members that Gemfall does not know are the author's own business, unless they look misspelt. */
export function badMembersOf(game: object): BadMember[] {
  const strangers = Object.keys(game).filter((key) => !Object.hasOwn(MEMBERS, key));
  return Object.entries(MEMBERS).flatMap(([name, [wanted, holds]]) => {
    const value: unknown = Reflect.get(game, name);
    if (value !== undefined) {
      const shown = inspect(value, { depth: 0, breakLength: Infinity }).slice(0, 80);
      return holds(value) ? [] : { name, problem: `${name} is ${shown}. Make it ${wanted}.` };
    }
    const slip = strangers.find((key) => looksLike(key.toLowerCase(), name.toLowerCase()));
    if (slip) return { name: slip, problem: `A game has no member ${slip}. Rename it to ${name}.` };
    return REQUIRED.includes(name) ? { name, problem: `${name} is missing. Add ${wanted}.` } : [];
  });
}

function looksLike(written: string, name: string): boolean {
  const letters = (word: string): string => word.split('').sort().join('');
  return distance(written, name) <= (name.length > 7 ? 2 : 1) || letters(written) === letters(name);
}
