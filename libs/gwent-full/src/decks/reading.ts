// Reads a deck's cards and its leader one by one, from JSON that may be anything.
import { closest, distance } from 'fastest-levenshtein';
import { z } from 'zod';
import { check, type Fault } from '#match';
import { copiesSchema, type Leader, leaderSchema, ROWS } from '../card.js';
import { CARDS, LEADERS } from '../catalogue/catalogue.js';
import { idOf } from '../catalogue/printing.js';
import { ABILITY_NAMES, abilityNamed } from '../leaders/registry.js';
import type { Loadout } from '../loadout.js';
import { countSchema, effectsOn, nameSchema, ownCardSchema } from './own-card.js';

/** What reading one part of a deck gives. Paths start at that part. */
export interface Reading<T> {
  /** Null if there are `faults`. */
  readonly value: T | null;
  /** What keeps the deck from being played. */
  readonly faults: readonly Fault[];
}

const sound = <T>(value: T): Reading<T> => ({ value, faults: [] });

const faulty = (faults: readonly Fault[]): Reading<never> => ({ value: null, faults });

export function under(prefix: Fault['path'], faults: readonly Fault[]): Fault[] {
  return faults.map(({ path, detail }) => ({ path: [...prefix, ...path], detail }));
}

export const isObject = (json: unknown): json is object =>
  typeof json === 'object' && json !== null && !Array.isArray(json);

/** A field of JSON that may be anything. */
export function fieldOf(json: unknown, name: string): unknown {
  return typeof json === 'object' && json !== null ? Reflect.get(json, name) : undefined;
}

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
export interface Entry extends Reading<Loadout['cards'][number]> {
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

export const ownLeaderSchema = z
  .strictObject({
    name: nameSchema,
    ability: z.enum(ABILITY_NAMES),
    row: z.enum(ROWS).optional(),
    weather: z.enum(effectsOn('weather')).optional(),
  })
  .refine(({ ability, row }) => row !== undefined || !abilityNamed(ability).needsRow, {
    path: ['row'],
    error: 'is required with this ability',
  })
  .meta({ id: 'GwentFullOwnLeader' });

/** `faction` is null for a leader that is not the catalogue's. */
export type LeaderReading = Reading<Leader> & { readonly faction: string | null };

export function readLeader(json: unknown): LeaderReading {
  if (typeof json === 'object') {
    const checked = check(ownLeaderSchema, json);
    return {
      ...('faults' in checked ? faulty(checked.faults) : sound(checked.value)),
      faction: null,
    };
  }
  const listed = LEADERS.find(({ id }) => id === json);
  if (listed) return { ...sound(leaderSchema.parse(listed)), faction: listed.faction };
  const choice = `must be one of the catalogue's leaders${suggestionFor(json, LEADERS)}, or a leader of your own`;
  const detail = json === undefined ? `is required, and ${choice}` : choice;
  return { ...faulty([{ path: [], detail }]), faction: null };
}

const MOST_SLIPS = 3;
/** No id is longer, and the time to compare grows with the length. */
const LONGEST = 64;

/** The end of a sentence that names the id that was probably meant, or nothing if none is near. */
function suggestionFor(written: unknown, listed: readonly { id: string }[]): string {
  if (typeof written !== 'string' || written.length > LONGEST) return '';
  const lower = idOf(written);
  const ids = listed.map(({ id }) => id);
  const near = closest(lower, ids);
  return distance(lower, near) <= MOST_SLIPS ? `, such as "${near}"` : '';
}
