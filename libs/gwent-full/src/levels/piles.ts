// What the piles and rows of a position come to. A move changes few of them, and no pile is ever
// changed in place, so each function gives back its `last` answer if that still holds.
import type { Seat } from '#two-seats';
import { type Card, type Row, ROWS } from '../card.js';
import type { GwentFullState, Side } from '../state.js';
import { strengthsIn } from '../strength.js';
import { type Force, forceOf } from './army.js';
import { SORTS, type Traits, traitsOf } from './traits.js';

export interface Pile {
  readonly cards: readonly Card[];
  readonly traits: readonly Traits[];
  /** Printed, and without spies, whose strength goes to the other side. */
  readonly strength: number;
  readonly heroes: number;
  /** These three are of the cards that a medic or a decoy could bring back. */
  readonly spies: number;
  readonly medics: number;
  readonly best: number;
}

export function pileOf(cards: readonly Card[], last?: Pile): Pile {
  if (last?.cards === cards) return last;
  const traits = cards.map(traitsOf);
  let [strength, heroes, spies, medics, best] = [0, 0, 0, 0, 0];
  for (const card of traits) {
    if (!card.spy) strength += card.strength;
    if (card.hero && !card.spy) heroes++;
    if (!card.ordinary) continue;
    if (card.spy) spies++;
    else if (card.medic) medics++;
    else best = Math.max(best, card.strength);
  }
  return { cards, traits, strength, heroes, spies, medics, best };
}

/** One row of the board, with the strengths that the rules give it. */
export interface Line {
  readonly row: Row;
  readonly pile: Pile;
  readonly slot: Card | null;
  readonly weather: GwentFullState['weather'];
  readonly total: number;
  /** Without heroes. */
  readonly soft: number;
  /** The strength of its strongest units, heroes aside, and what they come to together. */
  readonly highest: number;
  readonly top: number;
  /** What its avengers will leave behind. */
  readonly legacy: number;
  readonly force: Force;
  readonly hasHornSlot: boolean;
  readonly hasCatalyst: boolean;
  readonly isStormy: boolean;
}

export function lineOf(state: GwentFullState, seat: Seat, row: Row, last?: Line): Line {
  const { weather } = state;
  const [cards, slot] = [state.sides[seat].rows[row], state.sides[seat].slots[row]];
  if (last?.pile.cards === cards && last.slot === slot && last.weather === weather) return last;
  const pile = pileOf(cards, last?.pile);
  const strengths = strengthsIn(state, seat, row);
  let [total, soft, highest, top, legacy] = [0, 0, 0, 0, 0];
  pile.traits.forEach((card, place) => {
    const strength = strengths[place] ?? 0;
    total += strength;
    legacy += card.legacy;
    if (!card.ordinary) return;
    soft += strength;
    if (strength > highest) [highest, top] = [strength, 0];
    if (strength === highest) top += strength;
  });
  const inSlot = slot && traitsOf(slot);
  return {
    row,
    pile,
    slot,
    weather,
    total,
    soft,
    highest,
    top,
    legacy,
    force: forceOf(pile.traits, false),
    hasHornSlot: inSlot?.horn === true,
    hasCatalyst: inSlot?.catalyst === true || pile.traits.some(({ catalyst }) => catalyst),
    isStormy: weather.some(({ card }) => traitsOf(card).storms.includes(ROWS.indexOf(row))),
  };
}

/** True if the other seat has seen this card of a side's hand. */
export function isKnown({ shown, peeked }: Side, { id }: Card): boolean {
  return shown.includes(id) || peeked.includes(id);
}

/** A side's hand and deck, as the other seat knows them: mostly as one pile, from the deck list. */
export interface Unseen {
  readonly side: Side;
  readonly known: Pile;
  readonly pile: Pile;
  /** How many of the pile are in the hand. */
  readonly held: number;
  /** How many there are of each of `SORTS`, and then of bad weather for each row. */
  readonly counts: readonly number[];
}

export function unseenOf(side: Side, last?: Unseen): Unseen {
  const { hand, deck, peeked } = side;
  if (last?.side.hand === hand && last.side.deck === deck && last.side.peeked === peeked) {
    return last;
  }
  const known = pileOf(hand.filter((card) => isKnown(side, card)));
  const pile = pileOf([...hand.filter((card) => !isKnown(side, card)), ...deck]);
  const counts = new Array<number>(SORTS.length + ROWS.length).fill(0);
  for (const { sort, storms } of pile.traits) {
    counts[sort] = (counts[sort] ?? 0) + 1;
    for (const row of storms) counts[SORTS.length + row] = (counts[SORTS.length + row] ?? 0) + 1;
  }
  return { side, known, pile, held: hand.length - known.cards.length, counts };
}
