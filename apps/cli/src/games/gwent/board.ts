import type { Schemas, Seat } from '#client';
import { type Cast, nameOf, nearAndFar, printable } from '#narration';
import { titleOf, traitsOf } from '#narration/gwent';
import { colours } from '../../views/colours.js';
import { listed, rule, wrapped } from '../../views/text.js';

type State = Schemas['GwentState'];
type Side = Schemas['GwentSide'];

/** What the sides of the quick game and of the full one have alike. */
export type Standing = Pick<Side, 'total' | 'gems' | 'handCount' | 'deckCount' | 'passed'> & {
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

export function factsOf(side: Standing): string {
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

export function rowLines(side: Side, row: Row): string[] {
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
