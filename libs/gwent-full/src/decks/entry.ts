import { z } from 'zod';
import { check } from '#match';
import { copiesSchema } from '../card.js';
import { CARDS } from '../catalogue/catalogue.js';
import type { Loadout } from '../loadout.js';
import { faulty, fieldOf, type Finding, sound } from './finding.js';
import { suggestionFor } from './misspelt.js';
import { countSchema, ownCardSchema } from './own-card.js';

type Listed = (typeof CARDS)[number];

const listedAs = (id: unknown): Listed | undefined => CARDS.find((card) => card.id === id);

export const catalogueEntrySchema = z
  .strictObject({
    card: z.string().refine(listedAs, {
      error: ({ input }) => `must be one of the catalogue's cards${suggestionFor(input, CARDS)}`,
    }),
    count: countSchema,
  })
  .meta({ id: 'GwentFullCatalogueEntry' });

/** One item of a deck's `cards`. As much as can be told of a faulty one still counts. */
export interface Entry extends Finding<Loadout['cards'][number]> {
  /** Null where that cannot be told. */
  readonly count: number | null;
  readonly type: Listed['type'] | null;
  /** The catalogue's card that it names. */
  readonly listed: Listed | null;
  readonly isOwn: boolean;
}

/** A list may keep a line for a card of which the deck has none. */
const LEFT_OUT: Entry = {
  value: null,
  faults: [],
  count: 0,
  type: null,
  listed: null,
  isOwn: false,
};

export function readEntry(json: unknown): Entry {
  if (fieldOf(json, 'count') === 0) return LEFT_OUT;
  const count = countSchema.safeParse(fieldOf(json, 'count')).data ?? null;
  const id = fieldOf(json, 'card');
  if (id === undefined) return { ...ownCardIn(json), count, listed: null, isOwn: true };

  const listed = listedAs(id) ?? null;
  const known = { count, listed, type: listed?.type ?? null, isOwn: false };
  const checked = check(catalogueEntrySchema, json);
  if ('faults' in checked) return { ...faulty(checked.faults), ...known };
  const value = listed && copiesSchema.parse({ ...listed, count: checked.value.count });
  return { value, faults: [], ...known };
}

const typeSchema = z.enum(['unit', 'weather', 'special']);

function ownCardIn(json: unknown): Pick<Entry, 'value' | 'faults' | 'type'> {
  const type = typeSchema.safeParse(fieldOf(json, 'type')).data ?? null;
  if (typeof json !== 'object' || json === null) {
    const detail = 'must be an object: {card, count} for a catalogue card, or a card of your own';
    return { ...faulty([{ path: [], detail }]), type };
  }
  const name = fieldOf(json, 'name');
  if (typeof name === 'string' && fieldOf(json, 'type') === undefined) {
    const detail = `must be one of the catalogue's cards${suggestionFor(name, CARDS)}, with no more than a count. A card of your own needs a type`;
    return { ...faulty([{ path: ['name'], detail }]), type };
  }
  const checked = check(ownCardSchema, json);
  return { ...('faults' in checked ? faulty(checked.faults) : sound(checked.value)), type };
}
