import type { DeckCheck } from 'gemfall/client';
import { printable } from '#narration';
import type { Catalogue } from './catalogue.js';

type Problem = DeckCheck['problems'][number];

const fieldOf = (json: unknown, name: string): unknown => Reflect.get(Object(json), name);

/** The server says what a part of a deck "must" do. This names the part, in place of its pointer. */
export function sentenceOf(
  { pointer, detail }: Problem,
  deck: object,
  { cards, leaders }: Catalogue,
): string {
  const nameOf = (id: unknown): string | undefined =>
    [...cards, ...leaders].find((listed) => listed.id === id)?.name;
  const must = detail.replace(/"([\w-]+)"/, (quoted, id) => nameOf(id) ?? quoted);

  const [part = 'deck', ...rest] = pointer.split('/').slice(1);
  if (part !== 'cards') return printable(`The ${[part, ...rest].join("'s ")} ${must}.`);
  const [place, ...fields] = rest;
  if (place === undefined) return printable(`The deck ${must}.`);
  const entry = fieldOf(fieldOf(deck, 'cards'), place);
  const written = fieldOf(entry, 'name') ?? fieldOf(entry, 'card');
  const name = nameOf(fieldOf(entry, 'card')) ?? written;
  const card = typeof name === 'string' ? name.slice(0, 100) : `Card ${Number(place) + 1}`;
  const field = fields.filter((step) => !/^\d+$/.test(step)).join(' ');
  return printable(field ? `${card}: the ${field} ${must}.` : `${card} ${must}.`);
}
