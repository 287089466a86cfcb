// What the expert notices of a card, worked out once for each. An effect that is not named here
// shows only in what the rules make of the card when it is played.
import { type Card, isHero, isOrdinary, type Row, ROWS } from '../card.js';
import { effectNamed } from '../effects/registry.js';
import { kindOf } from '../unseen.js';
import { groupCalledBy, groupOf, isSpy } from './worth.js';

/** The effects that the expert counts. */
export const COUNTED = [
  'hero',
  'spy',
  'medic',
  'muster',
  'tight-bond',
  'morale-boost',
  'horn',
  'decoy',
  'scorch',
  'scorch-row',
  'berserker',
  'catalyst',
  'avenger',
  'biting-frost',
  'impenetrable-fog',
  'torrential-rain',
  'clear-weather',
] as const;

/** Players keep or spend the cards of one sort alike. A card is of the first sort that fits. */
export const SORTS: readonly ((card: Card) => boolean)[] = [
  isSpy,
  ({ type }) => type === 'weather',
  ({ effects }) => effects.includes('scorch'),
  ({ effects }) => effects.includes('horn'),
  ({ type }) => type === 'special',
  ({ effects }) => effects.includes('medic'),
  isHero,
  ({ effects }) => effects.includes('muster'),
  ({ effects }) => effects.includes('tight-bond'),
  (card) => isOrdinary(card) && card.strength <= 5,
  (card) => isOrdinary(card) && card.strength <= 7,
  () => true,
];

export interface Traits {
  /** Equal for copies of one card. */
  readonly kind: string;
  readonly name: string;
  /** Its place in `ROWS`, with an agile unit in the first. -1 if it is no unit. */
  readonly row: number;
  readonly strength: number;
  readonly agile: boolean;
  readonly hero: boolean;
  readonly ordinary: boolean;
  readonly spy: boolean;
  readonly medic: boolean;
  readonly bond: boolean;
  readonly morale: boolean;
  readonly horn: boolean;
  readonly scorch: boolean;
  readonly scorchRow: boolean;
  readonly clears: boolean;
  /** For weather, the places in `ROWS` that it reaches. */
  readonly storms: readonly number[];
  readonly catalyst: boolean;
  readonly group: string | null;
  readonly calls: string | null;
  /** What a berserker turns into. */
  readonly turned: Traits | null;
  /** The strength that an avenger leaves behind. */
  readonly legacy: number;
  /** Places in `COUNTED`. */
  readonly effects: readonly number[];
  /** Its place in `SORTS`. */
  readonly sort: number;
}

const placeOf = (row: Row): number => ROWS.indexOf(row);

const known = new WeakMap<Card, Traits>();

export function traitsOf(card: Card): Traits {
  let traits = known.get(card);
  if (!traits) known.set(card, (traits = notice(card)));
  return traits;
}

function notice(card: Card): Traits {
  const has = (effect: string): boolean => card.effects.includes(effect);
  const unit = card.type === 'unit' ? card : undefined;
  return {
    kind: kindOf(card),
    name: card.name,
    row: unit ? placeOf(unit.row === 'agile' ? 'melee' : unit.row) : -1,
    strength: unit?.strength ?? 0,
    agile: unit?.row === 'agile',
    hero: isHero(card),
    ordinary: isOrdinary(card),
    spy: isSpy(card),
    medic: has('medic'),
    bond: has('tight-bond'),
    morale: has('morale-boost'),
    horn: has('horn'),
    scorch: has('scorch'),
    scorchRow: has('scorch-row'),
    clears: has('clear-weather'),
    storms: card.effects.flatMap((name) => effectNamed(name).rows ?? []).map(placeOf),
    catalyst: has('catalyst'),
    group: groupOf(card),
    calls: groupCalledBy(card),
    turned: has('berserker') && unit?.becomes ? notice({ id: card.id, ...unit.becomes }) : null,
    legacy: has('avenger') ? (unit?.becomes?.strength ?? 0) : 0,
    effects: COUNTED.flatMap((effect, place) => (has(effect) ? [place] : [])),
    sort: SORTS.findIndex((fits) => fits(card)),
  };
}
