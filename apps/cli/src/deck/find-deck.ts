// Finds the deck that a user names, in a game to which each player brings one.
import { existsSync } from 'node:fs';
import type { AnyMatch, GameInfo, GemfallClient, SavedDeck } from '#client';
import { UserError } from '../failure.js';
import { type FoundDeck, readDeckFile } from './deck-file.js';

/** In the other games, whoever creates a match sets both decks among its options. */
export function bringsDecks(game: GameInfo): boolean {
  return (game.factions ?? []).length > 0;
}

/** A ready deck by its id, else a file, else one of the player's saved decks. */
export async function findDeck(
  client: GemfallClient<AnyMatch>,
  game: GameInfo,
  source: string,
): Promise<FoundDeck> {
  const ready = game.decks.find(({ id }) => id === source);
  if (ready) {
    const { name, faction, leader, cards } = ready;
    return { source, name, value: { faction, leader, cards } };
  }
  if (existsSync(source)) return readDeckFile(source, game);

  const { name, deck } = await findSaved(client, source, [
    `${source} is not a file, a ready deck or one of your saved decks.`,
    `Ready decks: ${game.decks.map(({ id }) => id).join(', ')}.`,
  ]);
  return { source, name, value: deck };
}

/** By its id, or by its name if no other has that. */
export async function findSaved(
  client: GemfallClient<AnyMatch>,
  source: string,
  ifMissing = [`${source} is not one of your saved decks.`],
): Promise<SavedDeck> {
  const saved = await client.decks.list();
  const [found, ...namesakes] = saved.filter(({ id, name }) => id === source || name === source);
  if (!found) {
    const names = saved.map(({ name }) => name).join(', ');
    throw new UserError([...ifMissing, ...(names ? [`Saved decks: ${names}.`] : [])]);
  }
  if (namesakes.length === 0) return found;
  const ids = [found, ...namesakes].map(({ id }) => id);
  throw new UserError([`Several of your decks are called ${source}. Give the id of one:`, ...ids]);
}

/** The API allows namesakes, but neither could then be found by its name. */
export async function refuseTakenName(
  client: GemfallClient<AnyMatch>,
  wanted: string,
): Promise<void> {
  const taken = (await client.decks.list()).find(({ name }) => name === wanted.trim());
  if (!taken) return;
  throw new UserError([
    `You already have a deck called ${taken.name}.`,
    `Overwrite it with --replace ${taken.id}, or give another name with --as.`,
  ]);
}
