// The ways in which a bot goes looking for matches.
import { type AnyMatch, type GemfallClient, keepTrying, type NewSeek, pause } from '#client';
import { findTournament } from '../tournament/find.js';
import type { Deck } from './match-link.js';
import { type Places, SEEK } from './places.js';

const PAUSE_MS = 1000;
/** A bot waits out any outage, but not when it is told to stop. Its next run takes up any match. */
const WITHDRAW_WITHIN_MS = 3000;

export interface Seeking {
  readonly places: Places;
  /** How many sought matches may be in play now. */
  most(): number;
  /** Sees a match through, and then gives up its place. */
  play(matchId: string): Promise<void>;
}

/** Seeks one match after another, whenever there is a place, until the signal withdraws the seek. */
export async function keepSeeking(
  client: GemfallClient<AnyMatch>,
  terms: NewSeek,
  seeking: Seeking,
  signal: AbortSignal,
): Promise<void> {
  const { places } = seeking;
  const inPlay = new Set<Promise<void>>();
  const take = (matchId: string): void => {
    if (signal.aborted) {
      console.log(`An opponent came first. Run the bot again to play match ${matchId}.`);
      return;
    }
    places.hold(matchId);
    const playing = seeking.play(matchId).finally(() => inPlay.delete(playing));
    inPlay.add(playing);
  };
  const seekOne = async (): Promise<void> => {
    // A seek may wait for hours, so it gives way to any match that needs its place.
    const crowded = places.crowding();
    if (crowded.aborted) return;
    const made = await client.seeks.create(terms, { signal });
    const until = AbortSignal.any([signal, crowded]);
    const withdrawal = { signal: until, withdrawWithinMs: WITHDRAW_WITHIN_MS };
    const { matchId } = await client.seeks.outcomeOf(made, withdrawal).catch((error: unknown) => {
      if (signal.aborted || !crowded.aborted) throw error;
      return { matchId: null };
    });
    if (matchId) take(matchId);
    // A seek expires during a long outage.
    else await pause(PAUSE_MS, until);
  };
  while (!signal.aborted) {
    if (inPlay.size > 0 && inPlay.size >= seeking.most()) await Promise.race(inPlay);
    else {
      await places.waitFor(SEEK, signal);
      await keepTrying(seekOne, { signal }).finally(() => places.release(SEEK));
    }
  }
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
