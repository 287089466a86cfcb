// The rules compare names exactly, and people do not write them so.
import { nameKey, spellingOf } from '#match';
import { UNIT_ROWS } from '../card.js';
import { CARDS, FACTIONS, LEADERS } from '../catalogue/catalogue.js';
import { EFFECT_NAMES } from '../effects/registry.js';
import { ABILITY_NAMES } from '../leaders/registry.js';
import { fieldOf, isObject } from './reading.js';

type Reader = (json: unknown) => unknown;

/** An id and its printed name have the same key. */
const idKey = (name: string): string =>
  nameKey(name.normalize('NFKD').replace(/^\s*the[\s_-]/i, '')).replace(/[^\p{L}\p{N}]/gu, '');

function idAmong(ids: readonly string[]): Reader {
  const byKey = new Map(ids.map((id) => [idKey(id), id]));
  return (json) => (typeof json === 'string' && byKey.get(idKey(json))) || json;
}

const listOf =
  (read: Reader): Reader =>
  (json) =>
    Array.isArray(json) ? json.map(read) : json;

function withFields(json: unknown, readers: Readonly<Record<string, Reader>>): unknown {
  if (!isObject(json)) return json;
  const present = Object.entries(readers).filter(([field]) => field in json);
  const read = present.map(([field, reader]) => [field, reader(fieldOf(json, field))] as const);
  return { ...json, ...Object.fromEntries(read) };
}

const card = idAmong(CARDS.map(({ id }) => id));
const faction = idAmong(FACTIONS.map(({ id }) => id));
const leader = idAmong(LEADERS.map(({ id }) => id));
const effect = idAmong(EFFECT_NAMES);
const row = idAmong(UNIT_ROWS);

const OWN_CARD = { type: idAmong(['unit', 'weather', 'special']), row, effects: listOf(effect) };
const OWN_LEADER = { ability: idAmong(ABILITY_NAMES), row, weather: effect };

/**
 * A deck with ids for printed names, and one spelling for names that differ only in case or spacing.
 * Every entry keeps its place, and what means nothing is left for the check to name.
 */
export function deckAsMeant(json: unknown): unknown {
  return withFields(json, {
    faction,
    leader: (written) => withFields(leader(written), OWN_LEADER),
    cards: (written) => (Array.isArray(written) ? respelt(written.map(withIds)) : written),
  });
}

const listedAs = (name: unknown): (typeof CARDS)[number] | undefined => {
  const id = card(name);
  return CARDS.find((listed) => listed.id === id);
};

/** A catalogue card's name stands for that card, unless more than a count is said of it. */
function withIds(json: unknown): unknown {
  const entry = typeof json === 'string' ? { card: json } : json;
  if (!isObject(entry)) return entry;
  const { name, count, ...rest }: Record<string, unknown> = { ...entry };
  const listed = Object.values(rest).every((value) => value === null) && listedAs(name);
  if (listed) return { card: listed.id, ...(count !== undefined && { count }) };
  return withFields(entry, { card, ...OWN_CARD, becomes: (unit) => withFields(unit, OWN_CARD) });
}

/** A catalogue card cannot be respelt, so the spellings of those in the deck come first. */
function respelt(entries: readonly unknown[]): unknown[] {
  const listed = entries.map((entry) => listedAs(fieldOf(entry, 'card')));
  const spelt = spellingOf([...namesOn(listed), ...namesOn(entries)]);
  const name: Reader = (json) => (typeof json === 'string' ? spelt(json) : json);
  const becomes: Reader = (unit) => withFields(unit, { name });
  return entries.map((entry) => withFields(entry, { name, group: name, musters: name, becomes }));
}

/** All that bonds and musters go by. */
function namesOn(cards: readonly unknown[]): string[] {
  const faces = [...cards, ...cards.map((one) => fieldOf(one, 'becomes'))];
  return ['name', 'group', 'musters']
    .flatMap((field) => faces.map((face) => fieldOf(face, field)))
    .filter((name) => typeof name === 'string');
}
