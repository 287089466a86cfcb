import type { OwnMove } from 'gemfall/client';
import { describeMove } from '#narration';
import { capitalized } from './label.js';

export interface Entry {
  readonly move: OwnMove;
  readonly text: string;
  readonly words: readonly string[];
}

export interface Group {
  /** Null for the moves that are each the only one of their type. */
  readonly type: string | null;
  readonly entries: readonly Entry[];
}

const wordsIn = (text: string): string[] => text.toLowerCase().match(/-?\d+|[^\s\d,:;()]+/g) ?? [];

export function entryOf(move: OwnMove): Entry {
  const text = capitalized(describeMove(move));
  return { move, text, words: wordsIn(text) };
}

/** A number is found whole, so that 1 does not find 12. A word is found by its start. */
const fits = (word: string, term: string): boolean =>
  /\d/.test(term) ? word === term : word.startsWith(term);

/** Those that have the terms in the order typed, so that "3 4" is not "4 3". Failing that, in any. */
export function search(entries: readonly Entry[], query: string): readonly Entry[] {
  const terms = wordsIn(query);
  const inOrder = entries.filter(({ words }) => {
    const found = words.reduce((count, word) => {
      const term = terms[count];
      return term !== undefined && fits(word, term) ? count + 1 : count;
    }, 0);
    return found === terms.length;
  });
  if (inOrder.length > 0) return inOrder;
  return entries.filter(({ words }) =>
    terms.every((term) => words.some((word) => fits(word, term))),
  );
}

/** By type. A lone move, such as a pass, comes first, where a long group cannot bury it. */
export function groupsOf(entries: readonly Entry[]): Group[] {
  const byType = [...Map.groupBy(entries, ({ move }) => move.type)];
  const lone = byType.flatMap(([, group]) => (group.length === 1 ? group : []));
  const others = byType.filter(([, group]) => group.length > 1);
  return [
    ...(lone.length > 0 ? [{ type: null, entries: lone }] : []),
    ...others.map(([type, group]) => ({ type, entries: group })),
  ];
}
