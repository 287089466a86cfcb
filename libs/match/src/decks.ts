import type { z } from 'zod';

/** A deck written out in full, as a log holds it. The rest of it is the game's own. */
export interface Loadout {
  readonly ranked: boolean;
}

/** One thing that keeps a deck from being played, or from being ranked. */
export interface DeckProblem {
  /** A JSON pointer into the deck. */
  readonly pointer: string;
  readonly detail: string;
  readonly prevents: 'play' | 'ranking';
}

/** All that can be said of a deck. */
export interface DeckVerdict<L extends Loadout = Loadout> {
  /** Null if the deck cannot be played. */
  readonly loadout: L | null;
  readonly problems: readonly DeckProblem[];
}

interface Listed {
  readonly id: string;
}

/** What a game for two has if each player brings a deck of their own. */
export interface Decks<Options extends object = object, L extends Loadout = Loadout> {
  /** The catalogue's decks by id, as a player would write them. The first is the usual one. */
  readonly ready: Readonly<Record<string, object>>;
  /** Ready decks as earlier releases listed them, so that their matches still verify. */
  readonly former: readonly Listed[];
  /** The part of the catalogue that a list of cards is read with. */
  readonly catalogue: {
    readonly effects: readonly Listed[];
    readonly factions: readonly Listed[];
    readonly leaders: readonly (Listed & { faction: string })[];
    readonly cards: readonly (Listed & { faction: string; name: string; type: string })[];
  };
  readonly schemas: {
    /** Describes a deck as a player writes it. */
    readonly deck: z.ZodType;
    /** These describe the items of the catalogue's `factions`, `leaders` and `cards`. */
    readonly faction: z.ZodType;
    readonly leader: z.ZodType;
    readonly card: z.ZodType;
    /** Checks one in a log, without the catalogue. Parsing changes nothing. */
    readonly loadout: z.ZodType<L>;
  };
  /** Mends the spelling of any JSON that comes in as a deck, before it is checked or saved. */
  asMeant(deck: unknown): unknown;
  /** Takes any JSON, and finds every problem at once. */
  check(deck: unknown): DeckVerdict<L>;
  /** True if these options let people bring decks that are not ranked. */
  admitsAny(options: Options): boolean;
  /** The options that a match is played with, once both decks are known. */
  settle(options: Options, loadouts: readonly [L, L]): Options;
}

/** A name without its case, its spacing or the shape of its apostrophes. */
export function nameKey(name: string): string {
  return name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[‘’ʼ`]/g, "'")
    .replace(/[\s\p{Cf}]|(?<=\p{L})[_\p{Pd}](?=\p{L})/gu, '');
}

/** Gives a function that spells any name as the first of `names` that has the same key. */
export function spellingOf(names: readonly string[]): (name: string) => string {
  const first = new Map(names.map((name) => [nameKey(name), name] as const).reverse());
  return (name) => first.get(nameKey(name)) ?? name;
}
