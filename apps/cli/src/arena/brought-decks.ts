import { existsSync } from 'node:fs';
import { z } from 'zod';
import type { Decks, Game, Loadout } from '#match';
import { type FoundDeck, problemLine, readDeckFile } from '../deck/deck-file.js';
import { UserError } from '../failure.js';

const effectsSchema = z.array(z.object({ id: z.string() })).default([]);
type Effects = z.infer<typeof effectsSchema>;

/** A contestant's deck, which goes with it from seat to seat. */
export interface BroughtDeck {
  /** A ready deck's id, or a file's path. */
  readonly source: string;
  readonly loadout: Loadout;
}

/** One `--deck` is for everyone, or else each contestant has its own. Gives one for each. */
export async function bringDecks(
  decks: Decks,
  catalogue: Game['catalogue'],
  sources: readonly string[],
  contestants: number,
): Promise<BroughtDeck[]> {
  if (sources.length > 1 && sources.length !== contestants)
    throw new UserError(
      `Give --deck once for all contestants, or ${contestants} times for one each.`,
    );
  const [shared = Object.keys(decks.ready)[0] ?? ''] = sources;
  const effects = effectsSchema.parse(catalogue.effects);
  const brought: BroughtDeck[] = [];
  for (let place = 0; place < contestants; place++)
    brought.push(await bring(decks, effects, sources[place] ?? shared));
  return brought;
}

async function bring(decks: Decks, effects: Effects, source: string): Promise<BroughtDeck> {
  const deck = await deckAt(decks, effects, source);
  const { loadout, problems } = decks.check(deck.value);
  if (loadout) return { source, loadout };
  const faults = problems.filter(({ prevents }) => prevents === 'play');
  throw new UserError(faults.map((problem) => problemLine(deck, problem)));
}

async function deckAt({ ready }: Decks, effects: Effects, source: string): Promise<FoundDeck> {
  const value = Object.hasOwn(ready, source) && ready[source];
  if (value) return { source, value };
  if (existsSync(source)) return readDeckFile(source, effects);
  const ids = Object.keys(ready).join(', ');
  throw new UserError(`${source} is neither a file nor a built-in deck (${ids}).`);
}
