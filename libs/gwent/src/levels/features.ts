// A position as numbers, from what one seat may know. Cards are judged only by what the rules'
// own scoring makes of them, so a new effect needs no change here.
import { otherSeat, type Seat, withSeat } from '#two-seats';
import type { Card, Weather } from '../card.js';
import { effectOf } from '../effects/registry.js';
import { byRow } from '../row.js';
import { type GwentState, sideWith, stateWith } from '../state.js';
import { leadOf, strengthIn, strengthOf } from './measures.js';

const isWeather = (card: Card): card is Weather => card.type === 'weather';

function leadUnder(state: GwentState, seat: Seat, card: Weather | null): number {
  const weather = card && !effectOf(card).emptiesSlot ? { seat, card } : null;
  return leadOf(stateWith(state, { weather }), seat);
}

/** The board as it would be with every unit in the seat's hand played. */
function allIn(state: GwentState, seat: Seat): GwentState {
  const side = state.sides[seat];
  const rows = byRow((row) => [...side.rows[row]]);
  for (const card of side.hand) if (card.type === 'unit') rows[card.row].push(card);
  return stateWith(state, { sides: withSeat(state.sides, seat, sideWith(side, { rows })) });
}

/** Strengths are counted in `typical` units, so that the numbers mean the same for any deck. */
export function featuresOf(state: GwentState, seat: Seat, typical: number): number[] {
  const own = state.sides[seat];
  const other = state.sides[otherSeat(seat)];
  // The other hand and deck are looked at only as one pile, which the open deck list gives away.
  const unseen = [...other.hand, ...other.deck];
  const expected =
    (strengthIn(unseen) / Math.max(1, unseen.length)) * (other.passed ? 0 : other.hand.length);
  const weather = own.hand.filter(isWeather);
  const spare = own.hand.length - other.hand.length;

  const lead = leadOf(state, seat);
  const full = own.passed ? state : allIn(state, seat);
  const fullLead = leadOf(full, seat);
  const clearLead = state.weather ? leadUnder(full, seat, null) : fullLead;
  // Copies of a card share their list of effects, so each kind of weather is scored once.
  const leads = new Map<Weather['effects'], number>();
  const under = (card: Weather): number => {
    const known = leads.get(card.effects) ?? leadUnder(full, seat, card);
    leads.set(card.effects, known);
    return known;
  };
  const ownBest = own.passed ? fullLead : Math.max(fullLead, ...weather.map(under));
  const theirs = other.passed ? [] : unseen.filter(isWeather);
  const threat = theirs.reduce((sum, card) => sum + Math.min(0, under(card) - fullLead), 0);
  const units = (strength: number): number => Math.tanh(strength / typical / 6) * 2;

  return [
    Number(own.gems === 2),
    Number(other.gems === 2),
    Number(own.gems === 2 && other.gems === 2),
    Number(own.passed),
    Number(other.passed),
    Number(state.turn === seat),
    Number(state.weather !== null),
    Number(spare > 0),
    Number(spare < 0),
    Number(lead > 0),
    Number(lead < 0),
    Number(ownBest > 0),
    own.hand.length / 5 - 1,
    other.hand.length / 5 - 1,
    Math.tanh(spare / 3) * 2,
    Math.max(0, own.hand.length - 7) / 2,
    Math.max(0, other.hand.length - 7) / 2,
    weather.length / 2,
    Number(weather.length > 0),
    (theirs.length / Math.max(1, unseen.length)) * other.hand.length * 0.5,
    strengthIn(own.hand) / typical / 4 - 1,
    Math.max(0, ...own.hand.map(strengthOf)) / typical - 1,
    own.hand.reduce((count, card) => count + (card.type === 'unit' ? card.effects.length : 0), 0) /
      2,
    strengthIn(own.deck) / Math.max(1, own.deck.length) / typical,
    strengthIn(unseen) / Math.max(1, unseen.length) / typical,
    units(lead * 2),
    units(lead - expected),
    units(fullLead - lead),
    units(fullLead - expected),
    units(clearLead - expected),
    units(ownBest - expected),
    units((threat / Math.max(1, unseen.length)) * other.hand.length),
  ];
}
