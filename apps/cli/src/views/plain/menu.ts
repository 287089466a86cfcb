import { describeMove, labelOf } from '#narration';
import { isReserved } from '../../play/commands.js';
import { clipped, colours, COLUMNS, inColumns, listed, said, wrapped } from '../text.js';
import type { Choice } from './choices.js';

/** More moves than this are grouped by type. */
const FEW = 12;

/** Every move, with its number. */
export function menu(choices: readonly Choice[]): string[] {
  // A game's own words have no type at their start that a heading could save.
  if (choices.length <= FEW || choices.some(({ isOwn }) => isOwn))
    return [...numbered(choices), ...clashes(choices)];
  const { singles, groups } = byType(choices);
  return [
    ...numbered(singles),
    ...groups.flatMap(([type, group]) => {
      const bare = group.map((one) => ({
        ...one,
        words: one.words.slice(type.length + 2) || type,
      }));
      return [clipped(`${type} (${group.length} moves)`, COLUMNS), ...numbered(bare)];
    }),
    ...clashes(choices),
  ];
}

/** The game's own words run together, or else a line for each type of move, to narrow it down by. */
export function overview(choices: readonly Choice[]): string[] {
  if (choices.some(({ isOwn }) => isOwn))
    return listed(
      choices.map(({ words }) => words),
      '  ',
      '  ',
    );
  const { singles, groups } = byType(choices);
  return [
    ...numbered(singles),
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

const tagOf = ({ number, marked }: Choice): string => `${marked ? '#' : ''}${number}`;

function numbered(choices: readonly Choice[]): string[] {
  const digits = Math.max(0, ...choices.map((choice) => tagOf(choice).length));
  const lead = (choice: Choice): string => `  ${colours.bold(tagOf(choice).padStart(digits))}  `;
  return (
    inColumns(choices.map((choice) => lead(choice) + choice.words)) ??
    choices.flatMap((choice) => wrapped(choice.words, lead(choice)))
  );
}

/** For a move that cannot be typed as it is shown. */
function clashes(choices: readonly Choice[]): string[] {
  return choices
    .filter(({ words }) => isReserved(words))
    .slice(0, 2)
    .flatMap((choice) =>
      said(`"${choice.words}" is a command, so type ${tagOf(choice)} for that move.`),
    );
}
