import type { Schemas, Seat } from '#client';
import { type Cast, nameOf, nearAndFar, printable, traitsOf } from '#narration';
import { colours } from '../colours.js';
import { listed, rule, wrapped } from '../text.js';

type State = Schemas['GwentState'];
type Side = Schemas['GwentSide'];

export const ROWS = ['melee', 'ranged', 'siege'] as const;

/** The table as the near seat sees it: the two melee rows face each other across the weather. */
export function board(state: State, cast: Cast): string[] {
  const [near, far] = nearAndFar(cast);
  const { weather } = state;
  const sky = weather ? `${printable(weather.name)} (${weather.effects.join(', ')})` : 'clear';
  return [
    ...rule(colours.bold(`Round ${state.round}`)),
    ...heading(state.sides[far], far, cast),
    ...ROWS.toReversed().flatMap((row) => rowLines(state.sides[far], row)),
    ...wrapped(weather ? colours.cyan(sky) : sky, '  ~~~ weather: '),
    ...ROWS.flatMap((row) => rowLines(state.sides[near], row)),
    ...heading(state.sides[near], near, cast),
  ];
}

function heading(side: Side, seat: Seat, cast: Cast): string[] {
  const name = `${nameOf(cast, seat)}${seat === cast.you ? ' (you)' : ''}`;
  const facts = [
    colours.bold(`total ${side.total}`),
    `gems ${side.gems}`,
    `hand ${side.handCount}`,
    `deck ${side.deckCount}`,
    `discard ${side.discard.length}`,
    ...(side.passed ? [colours.yellow('PASSED')] : []),
  ];
  return wrapped(`${colours.bold(name)}: ${facts.join(' · ')}`);
}

function rowLines({ rows }: Side, row: (typeof ROWS)[number]): string[] {
  const lead = `  ${row.padEnd(6)} ${String(rows[row].total).padStart(3)} │ `;
  return listed(rows[row].units.map(placed), lead, '│ '.padStart(lead.length));
}

/** Such as "Lantern Bearer 3 (▲ from 2) [morale-boost]". */
function placed({ name, strength, currentStrength, effects }: Schemas['GwentPlacedUnit']): string {
  const tags = effects.length > 0 ? colours.dim(` [${effects.join(' ')}]`) : '';
  return `${printable(name)} ${marked(currentStrength, strength)}${tags}`;
}

function marked(current: number, printed: number): string {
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
