import type { MatchOf, Schemas, SeatOfTwo } from '#client';
import { nameOf, nearAndFar, printable } from '#narration';
import { abilityOf, effectsOf, titleOf } from '#narration/gwent-full';
import { clipped, colours, COLUMNS, listed, rule, wrapped } from '../../views/text.js';
import {
  fittedRow,
  heading,
  marked,
  type Row,
  rowLead,
  ROWS,
  shortHeading,
  strengthOf,
} from '../gwent/board.js';

/** A match that has started. */
export type Table = MatchOf<'gwent-full'> & { readonly state: Schemas['GwentFullState'] };
type Side = Schemas['GwentFullSide'];
type Placed = Schemas['GwentFullPlacedCard'];

/** The table as the near seat sees it: the two melee rows face each other across the weather. */
export function wholeTable(table: Table): string[] {
  const { sides } = table.state;
  const [near, far] = nearAndFar(table);
  const about = (seat: SeatOfTwo): string[] => [
    ...heading(sides[seat], seat, table),
    ...wrapped(leaderLine(sides[seat], Infinity), '  '),
  ];
  return [
    ...rule(colours.bold(stageOf(table))),
    ...about(far),
    ...ROWS.toReversed().flatMap((row) => rowLines(sides[far], row)),
    ...wrapped(skyOf(table), '  ~~~ '),
    ...ROWS.flatMap((row) => rowLines(sides[near], row)),
    ...about(near),
  ];
}

/** The same in 11 lines, however crowded the rows or long the names. */
export function shortTable(table: Table): string[] {
  const { sides } = table.state;
  const [near, far] = nearAndFar(table);
  const about = (seat: SeatOfTwo): string[] => [
    shortHeading(sides[seat], seat, table),
    clipped(`  ${leaderLine(sides[seat], 20)}`, COLUMNS),
  ];
  return [
    ...about(far),
    ...ROWS.toReversed().map((row) => rowLine(sides[far], row)),
    `  ~~~ ${colours.bold(stageOf(table))} ~~~ ${skyOf(table)}`,
    ...ROWS.map((row) => rowLine(sides[near], row)),
    ...about(near),
  ];
}

/** The two seats, the far one first, each with a name that leaves room in a title. */
export function seatsOf(table: Table): { seat: SeatOfTwo; name: string; side: Side }[] {
  return nearAndFar(table)
    .toReversed()
    .map((seat) => ({
      seat,
      name: clipped(nameOf(table, seat), 30),
      side: table.state.sides[seat],
    }));
}

function stageOf({ state: { phase, round } }: Table): string {
  return phase === 'initiative' || phase === 'redraw' ? titleOf(phase) : `Round ${round}`;
}

function skyOf({ state }: Table): string {
  const kinds = [...new Set(state.weather.flatMap(({ effects }) => effects))].map(titleOf);
  return `weather: ${kinds.length > 0 ? colours.cyan(kinds.join(', ')) : 'clear'}`;
}

function leaderLine({ leader, leaderUsed, perk, known }: Side, nameWidth: number): string {
  return [
    ...(known.length > 0 ? [colours.yellow(`${known.length} known`)] : []),
    `leader${leaderUsed ? ' (used)' : ''}: ${clipped(printable(leader.name), nameWidth)} [${abilityOf(leader)}]`,
    `perk: ${titleOf(perk)}`,
  ].join(' · ');
}

function leadOf(side: Side, row: Row): string {
  const slot = side.rows[row].slot?.effects.map(titleOf).join(', ');
  return rowLead(side, row) + (slot ? colours.yellow(`<${slot}> `) : '');
}

function rowLines(side: Side, row: Row): string[] {
  const hanging = '│ '.padStart(rowLead(side, row).length);
  return listed(side.rows[row].units.map(placed), leadOf(side, row), hanging);
}

function placed(card: Placed): string {
  const effects = effectsOf(card);
  const tags = effects.length > 0 ? colours.dim(` [${effects.join(', ')}]`) : '';
  const strength = marked(card.currentStrength, card.type === 'unit' ? card.strength : 0);
  return `${printable(card.name)} ${strength}${tags}`;
}

function rowLine(side: Side, row: Row): string {
  const [whole = '', ...overflow] = rowLines(side, row);
  if (overflow.length === 0) return whole;
  const units = side.rows[row].units.map((card) => ({ name: card.name, figure: figureOf(card) }));
  return fittedRow(leadOf(side, row), units);
}

/** A hero keeps its mark when names go, since it decides what a scorch or the weather will do. */
function figureOf(card: Placed): string {
  if (card.type !== 'unit') return '0';
  return strengthOf(card) + (card.effects.includes('hero') ? '*' : '');
}
