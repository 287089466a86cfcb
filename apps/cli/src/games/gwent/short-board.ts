// The board with one line for each thing on it, however crowded the rows or long the names.
import stringWidth from 'string-width';
import type { MatchOf, Schemas, Seat } from '#client';
import { type Cast, nameOf, nearAndFar, printable } from '#narration';
import { titleOf } from '#narration/gwent';
import { colours } from '../../views/colours.js';
import { howToSeeAll } from '../../views/prompts.js';
import { clipped, COLUMNS, rule } from '../../views/text.js';
import { factsOf, type Row, rowLead, rowLines, ROWS, type Standing } from './board.js';

type State = Schemas['GwentState'];

export function shortBoard(state: State, match: MatchOf<'gwent'>): string[] {
  const [near, far] = nearAndFar(match);
  const sky = state.weather ? colours.cyan(state.weather.effects.map(titleOf).join(', ')) : 'clear';
  return [
    ...rule(`${colours.bold(`Round ${state.round}`)} (${howToSeeAll(match)})`),
    shortHeading(state.sides[far], far, match),
    ...ROWS.toReversed().map((row) => rowLine(state.sides[far], row)),
    `  ~~~ weather: ${sky}`,
    ...ROWS.map((row) => rowLine(state.sides[near], row)),
    shortHeading(state.sides[near], near, match),
  ];
}

/** All that is left of the board when there is no room for its rows. */
export function scores(state: { sides: readonly [Standing, Standing] }, cast: Cast): string[] {
  return nearAndFar(cast)
    .toReversed()
    .map((seat) => shortHeading(state.sides[seat], seat, cast));
}

/** The same players, by names that leave a sentence on one line. */
export function withShortNames({ seats: [first, second], you }: Cast): Cast {
  const short = (seat: typeof first): typeof first =>
    seat.name === undefined ? seat : { ...seat, name: clipped(printable(seat.name), 30) };
  return { seats: [short(first), short(second)], you };
}

export function shortHeading(side: Standing, seat: Seat, cast: Cast): string {
  const [you, facts] = [seat === cast.you ? ' (you)' : '', `: ${factsOf(side)}`];
  const name = clipped(nameOf(cast, seat), COLUMNS - stringWidth(you + facts));
  return colours.bold(name + you) + facts;
}

function rowLine(side: Schemas['GwentSide'], row: Row): string {
  const [whole = '', ...overflow] = rowLines(side, row);
  if (overflow.length === 0) return whole;
  const units = side.rows[row].units.map((unit) => ({ ...unit, figure: strengthOf(unit) }));
  return fittedRow(rowLead(side, row), units);
}

/** Names are cut shorter and shorter, and at last left out, until the figures fit. */
export function fittedRow(
  lead: string,
  units: readonly { name: string; figure: string }[],
): string {
  const line = (nameWidth: number): string => {
    const cells = units.map(({ name, figure }) =>
      nameWidth === 0 ? figure : `${clipped(printable(name), nameWidth)} ${figure}`,
    );
    return lead + cells.join(nameWidth === 0 ? ' ' : ', ');
  };
  const named = [20, 12, 8, 5].map(line).find((text) => stringWidth(text) <= COLUMNS);
  return named ?? clipped(line(0), COLUMNS);
}

export function strengthOf({
  strength,
  currentStrength,
}: Record<'strength' | 'currentStrength', number>): string {
  if (currentStrength === strength) return colours.bold(strength);
  return currentStrength > strength
    ? colours.green(`${currentStrength}▲`)
    : colours.red(`${currentStrength}▼`);
}
