// How an imagined opponent plays inside a playout: quick rules of thumb that know no effect by name. Their
// numbers were fitted by self-play. None draws chance, so that two moves tried in one imagined
// position meet the same luck, and the difference between them shows after few playouts.
import { otherSeat, type Seat } from '#two-seats';
import type { Card } from '../card.js';
import { afterCard } from '../moves.js';
import type { GwentState } from '../state.js';
import { leadOf, least, strengthIn, strengthOf } from './measures.js';

/** The card that a seat plays, or null for a pass. */
export type CardPicker = (state: GwentState, seat: Seat) => Card | null;

const leadAfter = (state: GwentState, seat: Seat, card: Card): number =>
  leadOf(afterCard(state, seat, card), seat);

/** A beginner, who plays any card while the round can still be won. `whim` picks the card. */
export function spendthrift(whim: number): CardPicker {
  return (state, seat) => {
    const { hand } = state.sides[seat];
    const lead = leadOf(state, seat);
    if (lead > 0 && state.sides[otherSeat(seat)].passed) return null;
    const cards =
      lead + strengthIn(hand) > 0 ? hand : hand.filter(({ type }) => type === 'weather');
    return cards[whim % cards.length] ?? null;
  };
}

/** A player who saves cards for later rounds. `typical` is a unit's strength in these decks. */
export function thrifty(typical: number): CardPicker {
  return (state, seat) => {
    const own = state.sides[seat];
    const other = state.sides[otherSeat(seat)];
    if (other.passed) return overtake(state, seat, typical);
    const lastRound = own.gems === 1 && other.gems === 1;
    if (!lastRound && shouldStop(state, seat, leadOf(state, seat) / typical)) return null;
    if (own.hand.every(({ type }) => type === 'weather')) return lastWeather(state, seat);

    // Round 1 is played with the cards that will be missed least. Later, weather is kept to the end.
    const opening = own.gems === 2 && other.gems === 2;
    return least(own.hand, (card) => {
      if (card.type === 'weather')
        return opening && leadAfter(state, seat, card) > leadOf(state, seat) - 2 * typical
          ? -1
          : Infinity;
      return card.strength / typical + card.effects.length * (opening ? 1 : -2);
    });
  };
}

/** Whether to pass while the opponent is still in. The lead is counted in typical units. */
function shouldStop({ sides }: GwentState, seat: Seat, lead: number): boolean {
  const { gems, hand } = sides[seat];
  const other = sides[otherSeat(seat)];
  const spare = hand.length - other.hand.length;
  if (gems === 1) return lead > 1.3 * other.hand.length;
  if (other.gems === 1) return 0.8 * Math.abs(lead) + 2 * spare < 0.2;
  // A lead makes the opponent pay for the round, and a large deficit is not worth paying for.
  const gain = lead > 0 ? 1.2 + 3.7 * lead : -0.9 * lead;
  return gain > 4.2 + 1.2 * spare + 0.9 * (hand.length - 6);
}

/** The opponent has passed: win the round as cheaply as possible, or let it go. */
function overtake(state: GwentState, seat: Seat, typical: number): Card | null {
  const { gems, hand } = state.sides[seat];
  const other = state.sides[otherSeat(seat)];
  // A tie is enough when it takes the opponent's last gem and not ours.
  const needed = gems > other.gems ? 0 : 1;
  const lead = leadOf(state, seat);
  if (lead >= needed) return null;

  const worthIt = (gap: number): boolean =>
    gems === 1 ||
    (lead + strengthIn(hand) >= needed &&
      (other.gems === 1 || gap < typical * (1.8 + 0.6 * (hand.length - other.hand.length))));
  return least(hand, (card) => {
    const after = leadAfter(state, seat, card);
    if (after >= needed) return strengthOf(card) - 1e9;
    return worthIt(-after) && after >= lead ? -after : Infinity;
  });
}

/** New weather replaces old, so the best card is played last, unless even that one would harm. */
function lastWeather(state: GwentState, seat: Seat): Card | null {
  const { hand } = state.sides[seat];
  const lead = leadOf(state, seat);
  const allHarm = hand.every((card) => leadAfter(state, seat, card) < lead);
  return allHarm && lead > 0 ? null : least(hand, (card) => leadAfter(state, seat, card));
}
