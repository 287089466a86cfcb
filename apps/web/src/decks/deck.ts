// A deck as the builder holds it. Whether it may be played is for the server to say.
import { type GameInfo, withBanner } from 'gemfall/client';
import * as z from 'zod/mini';

const text = z.optional(z.string());
const number = z.optional(z.number());

const printed = {
  name: text,
  type: text,
  row: text,
  strength: number,
  effects: z.optional(z.array(z.string())),
  group: text,
  musters: text,
};

// Only what the builder shows is checked. Any other field is kept, for the server to judge.
const entrySchema = z.looseObject({
  ...printed,
  becomes: z.optional(z.looseObject(printed)),
  card: text,
  count: number,
});
const leaderSchema = z.looseObject({
  name: z.string(),
  ability: z.string(),
  row: text,
  weather: text,
});

export const deckSchema = z.looseObject({
  faction: z.string(),
  leader: z.union([z.string(), leaderSchema]),
  cards: z.array(entrySchema),
});
export const namedDeckSchema = z.object({ name: z.string(), deck: deckSchema });

export type Entry = z.infer<typeof entrySchema>;
export type Deck = z.infer<typeof deckSchema>;
export type NamedDeck = z.infer<typeof namedDeckSchema>;

export function copyOf({
  id,
  name = id,
  faction,
  leader,
  cards,
}: GameInfo['decks'][number]): NamedDeck {
  return { name, deck: deckSchema.parse({ faction, leader, cards }) };
}

/** A draft may lack any part. */
export const draftSchema = z.partial(deckSchema);

/** Fills in what a draft lacks from another deck, but never with a leader of another faction. */
export function completed(draft: z.infer<typeof draftSchema>, other: Deck, game: GameInfo): Deck {
  const faction = draft.faction ?? game.leaders?.find(({ id }) => id === draft.leader)?.faction;
  return { ...withBanner(other, { faction }, game), cards: [], ...draft };
}

/** As in the API, a field that is null counts as left out. */
export const parseJson = (json: string): unknown =>
  JSON.parse(json, (_, value: unknown) => value ?? undefined);

/** A catalogue card's id, or the place in the list of a card of one's own. */
export type CardKey = string | number;

export const countOf = ({ count }: Entry): number => count ?? 1;

/** An entry that falls to 0 stays, so that no card leaves the page from under a finger. */
export function withCount(deck: Deck, key: CardKey, count: number): Deck {
  const isIt = (entry: Entry, place: number): boolean => entry.card === key || place === key;
  const first = deck.cards.findIndex(isIt);
  if (first < 0) return { ...deck, cards: [...deck.cards, { card: String(key), count }] };
  const cards = deck.cards.map((entry, place) =>
    isIt(entry, place) ? { ...entry, count: place === first ? count : 0 } : entry,
  );
  return { ...deck, cards };
}

/** The deck as it is checked, saved and shared. */
export function withoutEmpties(deck: Deck): Deck {
  return { ...deck, cards: deck.cards.filter((entry) => countOf(entry) !== 0) };
}
