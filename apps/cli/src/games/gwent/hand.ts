import stringWidth from 'string-width';
import type { GameInfo, Schemas } from '#client';
import { printable } from '#narration';
import { titleOf, traitsOf } from '#narration/gwent';
import { colours } from '../../views/colours.js';
import { clipped, COLUMNS, padded, wrapped } from '../../views/text.js';
import { ROWS } from './board.js';

type Card = Schemas['GwentCard'];

const CELL = COLUMNS / 2 - 1;

/** The hand to choose from, a numbered line for each card. */
export function menu(hand: readonly Card[]): string[] {
  const lines = hand.flatMap((card, index) =>
    wrapped(
      `${padded(printable(card.name), 20)} ${traitsOf(card)}`,
      `${String(index + 1).padStart(4)}  `,
    ),
  );
  return hand.length > 0 ? ['', 'Your hand', ...lines] : [];
}

/** The same in two columns. A name gives way to what its card does. */
export function shortMenu(hand: readonly Card[]): string[] {
  const cells = hand.map((card, index) => {
    const traits = shortTraits(card);
    const room = CELL - 4 - stringWidth(traits);
    const name = padded(clipped(printable(card.name), room), Math.min(room, 14));
    return `${colours.bold(String(index + 1).padStart(2))} ${name} ${traits}`;
  });
  const height = Math.ceil(cells.length / 2);
  return cells
    .slice(0, height)
    .map((cell, line) => `${padded(cell, CELL)} ${cells[line + height] ?? ''}`.trimEnd());
}

/** Several effects go by their last words, as in "weather, frost+fog". */
function shortTraits(card: Card): string {
  if (card.effects.length < 2) return traitsOf(card);
  const words = card.effects.map((id) => id.split('-').at(-1));
  return `${traitsOf({ ...card, effects: [] })}, ${words.join('+')}`;
}

/** Explains each effect that is in the hand or on the board. */
export function glossary(
  hand: readonly Card[],
  state: Schemas['GwentState'],
  effects: GameInfo['effects'] = [],
): string[] {
  if (hand.length === 0) return [];
  const units = state.sides.flatMap(({ rows }) => ROWS.flatMap((row) => rows[row].units));
  const inSight = new Set<string>(
    [...hand, ...units, state.weather].flatMap((card) => card?.effects ?? []),
  );
  return effects
    .filter(({ id }) => inSight.has(id))
    .flatMap(({ id, description }) =>
      wrapped(printable(description), `  ${printable(titleOf(id)).padEnd(17)} `),
    )
    .map((line) => colours.dim(line));
}
