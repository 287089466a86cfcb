// Finds what a deck names in its game's catalogue.

interface Listed {
  readonly id: string;
}

interface OfFaction extends Listed {
  readonly faction: string;
}

/** What a deck is made from. A game's entry in `GET /v1/games` is one. */
export interface DeckCatalogue {
  readonly effects: readonly Listed[];
  readonly factions?: readonly Listed[];
  readonly leaders?: readonly OfFaction[];
  readonly cards?: readonly (OfFaction & { readonly name: string; readonly type: string })[];
}

/** The id that is made from a printed name: `alchemists-cannon` for Alchemist's Cannon. */
export const idOf = (name: string): string =>
  name
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}\p{Cf}'‘’ʼ`]/gu, '')
    .trim()
    .replace(/[\s_\p{Pd}]+/gu, '-');

/** The same for an id and for its printed name, however that is typed. */
export const keyOf = (name: string): string => idOf(name).replace(/^the-|[^\p{L}\p{N}]/gu, '');

export function listedAs<T extends Listed>(name: unknown, list: readonly T[] = []): T | undefined {
  if (typeof name !== 'string') return undefined;
  const key = keyOf(name);
  return list.find(({ id }) => id.replace(/^the-|-/g, '') === key);
}

/**
 * A deck under another faction, another leader or both. If only the faction is given, a leader of
 * another faction gives way to that faction's first.
 */
export function withBanner<Deck extends object>(
  deck: Deck,
  { faction, leader }: { readonly faction?: string; readonly leader?: string },
  { factions, leaders }: DeckCatalogue,
): Deck {
  const id = listedAs(faction, factions)?.id;
  const present = listedAs(Reflect.get(deck, 'leader'), leaders);
  const first = leaders?.find((one) => one.faction === id);
  const next = leader ?? (present && present.faction !== id ? first?.id : undefined);
  return { ...deck, ...(faction && { faction }), ...(next && { leader: next }) };
}
