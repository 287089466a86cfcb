import { z } from 'zod';
import { listSchema, textSchema } from '#match';
import type { Card } from './card.js';
import type { EffectRule } from './effects/effect.js';
import { EFFECT_NAMES, type EffectName, effectOf, EFFECTS } from './effects/registry.js';
import { ROWS } from './row.js';

const DECK_SIZE = 25;
const MOST_NAME_LENGTH = 100;

const effectsSchema = (on: EffectRule['on']): z.ZodType<EffectName[]> =>
  listSchema(
    z.enum(EFFECT_NAMES.filter((name) => EFFECTS[name].on === on)),
    EFFECT_NAMES.length,
  ).refine((names) => new Set(names).size === names.length, 'must not list an effect twice');

const name = textSchema(MOST_NAME_LENGTH);
const count = z.int().min(1).max(DECK_SIZE).default(1);

const entrySchema = z
  .discriminatedUnion(
    'type',
    [
      z.strictObject({
        name,
        type: z.literal('unit'),
        row: z.enum(ROWS),
        strength: z.int().min(0).max(99),
        effects: effectsSchema('unit').prefault([]),
        count,
      }),
      z.strictObject({
        name,
        type: z.literal('weather'),
        effects: effectsSchema('weather')
          .refine((effects) => effects.length > 0, 'must list at least one effect')
          .refine((effects) => effects.length < 2 || !effectOf({ effects }).emptiesSlot, {
            error: 'must not combine clear-weather with another effect',
            when: ({ issues }) => issues.length === 0,
          }),
        count,
      }),
    ],
    'must be a card whose type is unit or weather',
  )
  .meta({ id: 'GwentDeckEntry' });

/** So many copies of one card. */
export type DeckEntry = z.infer<typeof entrySchema>;

const sizeOf = (entries: readonly DeckEntry[]): number =>
  entries.reduce((size, entry) => size + entry.count, 0);

export const deckListSchema = listSchema(entrySchema, DECK_SIZE).check(({ value, issues }) => {
  if (issues.length > 0 || sizeOf(value) === DECK_SIZE) return;
  const message = `must have exactly ${DECK_SIZE} cards, but the counts add up to ${sizeOf(value)}`;
  issues.push({ code: 'custom', input: value, message, continue: true });
});

/** A deck's cards in the order listed, each with an id of its own. */
export function cardsOf(list: readonly DeckEntry[], nextId: () => string): Card[] {
  return list.flatMap((entry) =>
    Array.from({ length: entry.count }, () => cardOf(entry, nextId())),
  );
}

function cardOf(entry: DeckEntry, id: string): Card {
  const { name, effects } = entry;
  return entry.type === 'unit'
    ? { id, name, type: 'unit', effects, row: entry.row, strength: entry.strength }
    : { id, name, type: 'weather', effects };
}

/** Equal for cards that differ in nothing but their ids. */
export function kindOf(card: Card): string {
  const body = card.type === 'unit' ? `${card.row} ${card.strength}` : 'weather';
  return `${body} ${card.effects.join()} ${card.name}`;
}

/** True if two lists hold the same cards, however they are ordered and grouped. */
export function isSameDeck(one: readonly DeckEntry[], other: readonly DeckEntry[]): boolean {
  const contents = (list: readonly DeckEntry[]): string =>
    JSON.stringify(cardsOf(list, String).map(kindOf).sort());
  return one === other || contents(one) === contents(other);
}
