import type { Schemas } from '#client';
import { colours } from '../../views/colours.js';
import type { Guide } from '../../views/game-view.js';
import { said } from '../../views/text.js';
import { type Entry, inColumns, wholeList } from './card-list.js';

export interface Section {
  readonly title?: string;
  readonly entries?: readonly Entry[];
  readonly lines?: readonly string[];
}

/** What stands under the table, and what can be typed while it does. */
export interface Panel {
  sections(guide: Guide | undefined): Section[];
  readonly choices: string;
  /** The cards that the numbers in it stand for. */
  readonly cards: readonly Schemas['GwentFullCard'][];
  /** The moves that an answer may stand for. If there are several, the player is asked which. */
  movesFor(answer: string): Schemas['GwentFullMove'][];
}

/** With no number of columns, nothing is cut short. */
export function panelLines(sections: readonly Section[], columns?: number): string[] {
  return sections.flatMap(({ title, entries = [], lines = [] }) => [
    ...(title === undefined ? [] : said(title).map(colours.bold)),
    ...(columns === undefined ? wholeList(entries) : inColumns(entries, columns)),
    ...lines,
  ]);
}
