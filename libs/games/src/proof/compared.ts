import type { Game, Setup } from '#match';
import type { Gathering } from './gathering.js';
import { quoted } from './receipt.js';

/** What a log says of its terms. */
export interface LoggedTerms extends Gathering {
  /** Missing if the rules are not at hand. */
  readonly game?: Game;
  /** The decks that were played, those that came later too. */
  readonly loadouts?: Setup['loadouts'];
}

interface Change {
  readonly change: string;
}

/** One term fits, is not known well enough to compare, or has been changed. */
export type Compared = 'fits' | 'unknown' | Change;

export const isChange = (compared: Compared): compared is Change => typeof compared === 'object';

export function compareValue(name: string, asked: unknown, logged: unknown): Compared {
  if (asked === logged) return 'fits';
  return { change: `${name} should be ${inWords(asked)}, but is ${inWords(logged)}.` };
}

function inWords(value: unknown): string {
  if (value === undefined) return 'left out';
  if (typeof value === 'string') return quoted(value);
  return isContainer(value) ? 'something else' : JSON.stringify(value);
}

export const isContainer = (value: unknown): boolean => typeof value === 'object' && value !== null;
