import stringWidth from 'string-width';
import { describeMove, labelOf } from '#narration';
import { clipped, colours, COLUMNS, padded, wrapped } from '../text.js';
import type { Choice } from './choices.js';

/** More moves than this are grouped by type. */
const FEW = 12;

/** Every move, with its number. */
export function menu(choices: readonly Choice[]): string[] {
  if (choices.length <= FEW) return inColumns(choices);
  const { singles, groups } = byType(choices);
  return [
    ...inColumns(singles),
    ...groups.flatMap(([type, group]) => {
      const bare = group.map((one) => ({
        ...one,
        words: one.words.slice(type.length + 2) || type,
      }));
      return [clipped(`${type} (${group.length} moves)`, COLUMNS), ...inColumns(bare)];
    }),
  ];
}

/** A line for each type of move, which says what can be typed to narrow it down. */
export function overview(choices: readonly Choice[]): string[] {
  const { singles, groups } = byType(choices);
  return [
    ...inColumns(singles),
    ...groups.map(([type, group]) =>
      clipped(`${type} (${group.length} moves): ${fieldsOf(group).join('; ')}`, COLUMNS),
    ),
  ];
}

function byType(choices: readonly Choice[]): { singles: Choice[]; groups: [string, Choice[]][] } {
  const all = [...new Set(choices.map(({ move }) => move.type))].map((type): [string, Choice[]] => [
    labelOf(type),
    choices.filter(({ move }) => move.type === type),
  ]);
  return {
    singles: all.flatMap(([, group]) => (group.length === 1 ? group : [])),
    groups: all.filter(([, group]) => group.length > 1),
  };
}

/** Such as "row 0 to 8", or "colour red, blue". */
function fieldsOf(group: readonly Choice[]): string[] {
  const names = new Set(group.flatMap(({ move }) => Object.keys(move)));
  names.delete('type');
  return [...names].map((name) => {
    const values = [
      ...new Set(group.flatMap(({ move }) => (name in move ? describeMove(move[name]) : []))),
    ];
    values.sort(new Intl.Collator('en', { numeric: true }).compare);
    return `${labelOf(name)} ${values.length > 4 ? [values[0], values.at(-1)].join(' to ') : values.join(', ')}`;
  });
}

function inColumns(choices: readonly Choice[]): string[] {
  const digits = String(Math.max(0, ...choices.map(({ number }) => number))).length;
  const lead = ({ number }: Choice): string =>
    `  ${colours.bold(String(number).padStart(digits))}  `;
  const cells = choices.map((choice) => lead(choice) + choice.words);
  const width = Math.max(1, ...cells.map((cell) => stringWidth(cell)));
  if (width > COLUMNS) return choices.flatMap((choice) => wrapped(choice.words, lead(choice)));
  const height = Math.ceil(cells.length / Math.floor(COLUMNS / width));
  return Array.from({ length: height }, (_, line) =>
    cells
      .filter((__, index) => index % height === line)
      .map((cell) => padded(cell, width))
      .join('')
      .trimEnd(),
  );
}
