// The ways in which a bot goes looking for matches.
import { type AnyMatch, type GemfallClient, keepTrying, type NewSeek, pause } from '#client';
import { findTournament } from '../tournament/find.js';
import type { Deck } from './match-link.js';

const PAUSE_MS = 1000;
/** A bot waits out any outage, but not when it is told to stop. Its next run takes up any match. */
const WITHDRAW_WITHIN_MS = 3000;

/** Seeks one match after another, until the signal withdraws the seek. */
export async function keepSeeking(
  client: GemfallClient<AnyMatch>,
  terms: NewSeek,
  play: (matchId: string) => Promise<void>,
  signal: AbortSignal,
): Promise<void> {
  const take = async (matchId: string): Promise<void> => {
    if (!signal.aborted) return play(matchId);
    console.log(`An opponent came first. Run the bot again to play match ${matchId}.`);
  };
  const seekOne = async (): Promise<void> => {
    const made = await client.seeks.create(terms, { signal });
    const withdrawal = { signal, withdrawWithinMs: WITHDRAW_WITHIN_MS };
    const { matchId } = await client.seeks.outcomeOf(made, withdrawal);
    // A seek expires during a long outage.
    await (matchId ? take(matchId) : pause(PAUSE_MS, signal));
  };
  while (!signal.aborted) await keepTrying(seekOne, { signal });
}

/** Enters a tournament, unless the player is in it already, as after a restart. Gives its name. */
export async function enter(
  client: GemfallClient<AnyMatch>,
  given: string,
  playerId: string,
  deckFor: (game: string) => Deck,
): Promise<string> {
  const { id, name, game, entrants } = await findTournament(client, given);
  const deck = deckFor(game);
  if (entrants.every((entrant) => entrant.playerId !== playerId))
    await client.tournaments.join(id, { deck });
  return name;
}
