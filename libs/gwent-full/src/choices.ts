import { type Card, inNameOrder, isAgile } from './card.js';
import type { ChoiceRule } from './effects/effect.js';
import { effectNamed } from './effects/registry.js';
import type { Choice } from './events.js';
import { abilityNamed } from './leaders/registry.js';
import { AGILE_ROWS, type Row } from './row.js';
import type { GwentFullState } from './state.js';

/** A choice that no card asked is a leader's. */
export function ruleOf({ reason, sourceId }: Choice): ChoiceRule {
  const { choice } = sourceId === null ? abilityNamed(reason) : effectNamed(reason);
  if (choice) return choice;
  throw new RangeError(`${reason} asked a choice, but has no rule for one.`);
}

/** The cards to choose from. Those of a deck never come in the deck's order. */
export function offered(state: GwentFullState, choice: Choice): readonly Card[] {
  const cards = ruleOf(choice).offers(state, choice);
  return choice.from.zone === 'deck' ? inNameOrder(cards) : cards;
}

/** What the `row` of a move that chooses this card may be. */
export function rowsToChoose(choice: Choice, card: Card): readonly (Row | undefined)[] {
  return isAgile(card) && ruleOf(choice).plays ? AGILE_ROWS : [undefined];
}
