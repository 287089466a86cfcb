import stringWidth from 'string-width';
import type { Schemas } from '#client';
import { printable } from '#narration';
import { traitsOf } from '#narration/gwent-full';
import { clipped, colours, COLUMNS, FULL_WIDTH, padded, said, wrapped } from '../../views/text.js';
import type { Guide } from '../../views/presenter.js';

/** One thing in a list, after a lead such as its number. */
export interface Entry {
  readonly lead: string;
  readonly name: string;
  readonly traits: string;
  /** The traits for a narrow column. */
  readonly brief: string;
}

const SHORT_NAMES: Readonly<Record<string, string>> = {
  'tight-bond': 'bond',
  'morale-boost': 'boost',
  'biting-frost': 'frost',
  'impenetrable-fog': 'fog',
  'torrential-rain': 'rain',
  'clear-weather': 'clear',
};

const LEAST_NAME_WIDTH = 7;

export function entryOf(card: Schemas['GwentFullCard'], lead: string): Entry {
  const body = card.type === 'unit' ? `${card.row.charAt(0)}${card.strength} ` : '';
  const effects = card.effects.map((id) => SHORT_NAMES[id] ?? id).join('+');
  return {
    lead,
    name: printable(card.name),
    traits: traitsOf(card),
    brief: (body + effects).trim(),
  };
}

export const numberAt = (index: number): string => String(index + 1).padStart(2);

/** Equal cards are listed once, after their count. */
export function counts(cards: readonly Schemas['GwentFullCard'][]): Entry[] {
  const groups = new Map<string, { entry: Entry; count: number }>();
  for (const entry of cards.map((card) => entryOf(card, ''))) {
    const key = JSON.stringify(entry);
    groups.set(key, { entry, count: (groups.get(key)?.count ?? 0) + 1 });
  }
  return [...groups.values()].map(({ entry, count }) => ({
    ...entry,
    lead: `${count}×`.padStart(3),
  }));
}

/** With nothing cut short: in two columns if all of it fits them, or else in one. */
function wholeList(entries: readonly Entry[]): string[] {
  const fits = ({ lead, name, traits }: Entry): boolean =>
    stringWidth(`${lead} ${name} ${traits}`) < FULL_WIDTH / 2;
  if (entries.every(fits)) return inColumns(entries, 2);
  return entries.flatMap(({ lead, name, traits }) =>
    wrapped(`${padded(name, 24)} ${traits}`, `${lead} `),
  );
}

/** A name gives way to what its card does. */
function inColumns(entries: readonly Entry[], atFullWidth: number): string[] {
  const columns = Math.max(1, Math.floor((atFullWidth * COLUMNS) / FULL_WIDTH));
  const width = Math.floor(COLUMNS / columns) - 1;
  const cells = entries.map(({ lead, name, traits, brief }) => {
    const room = width - stringWidth(lead) - 2;
    const spelled = columns <= 2 && stringWidth(traits) + Math.min(stringWidth(name), 18) <= room;
    const does = spelled ? traits : clipped(brief, room - LEAST_NAME_WIDTH);
    const nameWidth = room - stringWidth(does);
    return `${lead} ${padded(clipped(name, nameWidth), Math.min(nameWidth, 18))} ${does}`;
  });
  const height = Math.ceil(cells.length / columns);
  return Array.from({ length: height }, (_, line) =>
    cells
      .filter((__, index) => index % height === line)
      .map((cell) => padded(cell, width))
      .join(' ')
      .trimEnd(),
  );
}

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
