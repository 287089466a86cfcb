import { byRow, type Card, isHero, type Row, ROWS, type Unit } from '../card.js';
import type { Side } from '../state.js';
import { groupCalledBy, groupOf, isSpy } from './worth.js';

/** Roughly what a side would have on the board if it played all its units in one round. */
export interface Army {
  readonly heroes: number;
  /** With bonds, and without heroes. */
  readonly rows: Readonly<Record<Row, number>>;
  /** What a scorch would take from it. */
  readonly strongest: number;
}

export function armyOf(side: Side): Army {
  const units = unitsOf(side);
  const rows = byRow(() => 0);
  let [heroes, highest, strongest] = [0, 0, 0];
  for (const unit of units) {
    if (isHero(unit)) {
      heroes += unit.strength;
      continue;
    }
    const bonded = unit.effects.includes('tight-bond');
    const strength =
      unit.strength * (bonded ? units.filter(({ name }) => name === unit.name).length : 1);
    rows[usualRow(unit)] += strength;
    if (strength > highest) [highest, strongest] = [strength, 0];
    if (strength === highest) strongest += strength;
  }
  return { heroes, rows, strongest };
}

export function usualRow({ row }: Unit): Row {
  return row === 'agile' ? 'melee' : row;
}

function unitsOf({ hand, deck, rows }: Side): Unit[] {
  const called = hand.map(groupCalledBy);
  const cards: Card[] = hand.filter((card) => !isSpy(card));
  for (const card of deck)
    if (card.type === 'unit' && called.includes(groupOf(card))) cards.push(card);
  for (const row of ROWS) cards.push(...rows[row]);
  return cards.filter((card) => card.type === 'unit');
}
