import { existsSync } from 'node:fs';
import type { Decks, Loadout } from '#match';
import { type FoundDeck, problemLine, readDeckFile } from '../deck/find-deck.js';
import { UserError } from '../failure.js';

/** A contestant's deck, which goes with it from seat to seat. */
export interface BroughtDeck {
  /** A ready deck's id, or a file's path. */
  readonly source: string;
  readonly loadout: Loadout;
}

/** One `--deck` is for everyone, or else each contestant has its own. Gives one for each. */
export async function bringDecks(
  decks: Decks,
  sources: readonly string[],
  contestants: number,
): Promise<BroughtDeck[]> {
  if (sources.length > 1 && sources.length !== contestants)
    throw new UserError(
      `Give --deck once for all contestants, or ${contestants} times for one each.`,
    );
  const [shared = Object.keys(decks.ready)[0] ?? ''] = sources;
  const brought: BroughtDeck[] = [];
  for (let place = 0; place < contestants; place++)
    brought.push(await bring(decks, sources[place] ?? shared));
  return brought;
}

async function bring(decks: Decks, source: string): Promise<BroughtDeck> {
  const deck = await deckAt(decks, source);
  const { loadout, problems } = decks.check(decks.asMeant(deck.value));
  if (loadout) return { source, loadout };
  const faults = problems.filter(({ prevents }) => prevents === 'play');
  throw new UserError(faults.map((problem) => problemLine(deck, problem)));
}

async function deckAt({ ready, catalogue }: Decks, source: string): Promise<FoundDeck> {
  const value = Object.hasOwn(ready, source) && ready[source];
  if (value) return { source, value };
  if (existsSync(source)) return readDeckFile(source, catalogue);
  const ids = Object.keys(ready).join(', ');
  throw new UserError(`${source} is neither a file nor a built-in deck (${ids}).`);
}
