import type { Seat } from '#two-seats';
import { type Card, isHero, type Row } from './card.js';
import { type Scene, STEP, type StrengthRule } from './effects/effect.js';
import { effectNamed } from './effects/registry.js';
import { eitherHasAbility, type GwentFullState } from './state.js';

/** One step towards a current strength, with the strength after it. */
export interface Modifier {
  readonly effect: string;
  readonly sourceId: string | null;
  readonly strength: number;
}

/** A rule that is in force in a row, and the card that it comes from. A leader's has no card. */
interface Influence {
  readonly effect: string;
  readonly source: Card | null;
  readonly rule: StrengthRule;
}

const DOUBLE_SPIES: Influence = {
  effect: 'double-spies',
  source: null,
  rule: {
    step: STEP.spies,
    reaches: (_source, target) => target.effects.includes('spy'),
    change: (strength) => strength * 2,
  },
};

/** The current strength of each card in a row. Only a view asks for the steps, with `trace`. */
export function strengthsIn(
  state: GwentFullState,
  seat: Seat,
  row: Row,
  trace?: (card: Card, modifier: Modifier) => void,
): number[] {
  const cards = state.sides[seat].rows[row];
  if (cards.length === 0) return [];
  const scene = { state, seat, row, cards };
  const influences = influencesOn(scene);
  return cards.map((card) => {
    if (card.type !== 'unit') return 0;
    let { strength } = card;
    if (isHero(card)) return strength;
    let last: StrengthRule | null = null;
    for (const { effect, source, rule } of influences) {
      if ((rule.once && rule === last) || !rule.reaches(source, card, scene)) continue;
      strength = rule.change(strength, card, scene);
      last = rule;
      trace?.(card, { effect, sourceId: source?.id ?? null, strength });
    }
    return strength;
  });
}

export function rowTotal(state: GwentFullState, seat: Seat, row: Row): number {
  return strengthsIn(state, seat, row).reduce((total, strength) => total + strength, 0);
}

export function sideTotal(state: GwentFullState, seat: Seat): number {
  return (
    rowTotal(state, seat, 'melee') +
    rowTotal(state, seat, 'ranged') +
    rowTotal(state, seat, 'siege')
  );
}

/** In the order in which they apply. */
function influencesOn({ state, seat, row, cards }: Scene): Influence[] {
  const influences = eitherHasAbility(state, DOUBLE_SPIES.effect) ? [DOUBLE_SPIES] : [];
  const add = (source: Card): void => {
    for (const effect of source.effects) {
      const rule = effectNamed(effect).strength;
      if (rule) influences.push({ effect, source, rule });
    }
  };
  const slot = state.sides[seat].slots[row];
  for (const { card } of state.weather) add(card);
  if (slot) add(slot);
  for (const card of cards) add(card);
  return influences.sort((one, other) => one.rule.step - other.rule.step);
}
