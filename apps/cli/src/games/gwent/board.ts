import stringWidth from 'string-width';
import type { MatchOf, Schemas, Seat } from '#client';
import { type Cast, nameOf, nearAndFar, printable } from '#narration';
import { titleOf, traitsOf } from '#narration/gwent';
import { clipped, colours, COLUMNS, FULL_WIDTH, listed, rule, wrapped } from '../../views/text.js';
import { howToSeeAll } from '../../views/prompts.js';

type State = Schemas['GwentState'];
type Side = Schemas['GwentSide'];

/** What the sides of the quick game and of the full one have alike. */
type Standing = Pick<Side, 'total' | 'gems' | 'handCount' | 'deckCount' | 'passed'> & {
  readonly discard: readonly unknown[];
  readonly rows: Readonly<Record<Row, { readonly total: number }>>;
};

export const ROWS = ['melee', 'ranged', 'siege'] as const;
export type Row = (typeof ROWS)[number];

/** The table as the near seat sees it: the two melee rows face each other across the weather. */
export function board(state: State, cast: Cast): string[] {
  const [near, far] = nearAndFar(cast);
  const { weather } = state;
  const sky = weather
    ? `${printable(weather.name)} (${weather.effects.map(titleOf).join(', ')})`
    : 'clear';
  return [
    ...rule(colours.bold(`Round ${state.round}`)),
    ...heading(state.sides[far], far, cast),
    ...ROWS.toReversed().flatMap((row) => rowLines(state.sides[far], row)),
    ...wrapped(weather ? colours.cyan(sky) : sky, '  ~~~ weather: '),
    ...ROWS.flatMap((row) => rowLines(state.sides[near], row)),
    ...heading(state.sides[near], near, cast),
  ];
}

export function heading(side: Standing, seat: Seat, cast: Cast): string[] {
  const name = `${nameOf(cast, seat)}${seat === cast.you ? ' (you)' : ''}`;
  return wrapped(`${colours.bold(name)}: ${factsOf(side)}`);
}

function factsOf(side: Standing): string {
  return [
    colours.bold(`total ${side.total}`),
    `gems ${side.gems}`,
    `hand ${side.handCount}`,
    `deck ${side.deckCount}`,
    `discard ${side.discard.length}`,
    ...(side.passed ? [colours.yellow('PASSED')] : []),
  ].join(' · ');
}

export function rowLead({ rows }: Standing, row: Row): string {
  return `  ${row.padEnd(6)} ${String(rows[row].total).padStart(3)} │ `;
}

function rowLines(side: Side, row: Row): string[] {
  const lead = rowLead(side, row);
  return listed(side.rows[row].units.map(placed), lead, '│ '.padStart(lead.length));
}

/** Such as "Lantern Bearer 3 (▲ from 2) [morale-boost]". */
function placed({ name, strength, currentStrength, effects }: Schemas['GwentPlacedUnit']): string {
  const tags = effects.length > 0 ? colours.dim(` [${effects.map(titleOf).join(', ')}]`) : '';
  return `${printable(name)} ${marked(currentStrength, strength)}${tags}`;
}

export function marked(current: number, printed: number): string {
  if (current === printed) return colours.bold(current);
  return current > printed
    ? colours.green(`${current} (▲ from ${printed})`)
    : colours.red(`${current} (▼ from ${printed})`);
}

/** A hand on one line, for a reader who is not choosing from it. */
export function handLine(hand: readonly Schemas['GwentCard'][], seat: Seat, cast: Cast): string[] {
  const cards = hand.map((card) => `${printable(card.name)} (${traitsOf(card)})`);
  return [
    ...wrapped(`Hand of ${nameOf(cast, seat)}:`),
    ...listed(cards.length > 0 ? cards : ['empty'], '  ', '  '),
  ];
}

// The board with one line for each thing on it, however crowded the rows or long the names.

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
    .flatMap((seat) => wrapped(shortHeading(state.sides[seat], seat, cast)));
}

/** The same players, by names that leave a sentence on one line. */
export function withShortNames({ seats, you }: Cast): Cast {
  const short = seats.map((seat) =>
    seat.name === undefined ? seat : { ...seat, name: clipped(printable(seat.name), 30) },
  );
  return { seats: short, you };
}

export function shortHeading(side: Standing, seat: Seat, cast: Cast): string {
  const [you, facts] = [seat === cast.you ? ' (you)' : '', `: ${factsOf(side)}`];
  const name = clipped(nameOf(cast, seat), FULL_WIDTH - stringWidth(you + facts));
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
