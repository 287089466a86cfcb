import { type Loadout, type Pair, pairOf, type Seat, SEATS } from '#match';
import { awaitedMatch } from './pairing.js';
import { entrantIn, hasLeft, type Tournament } from './tournament.js';

/** A match that a tournament is waiting for, whether or not anybody has started it yet. */
export interface OwedMatch {
  readonly matchId: string;
  readonly round: number;
  readonly table: number;
  /** By seat. */
  readonly players: Pair<string>;
  readonly loadouts: Pair<Loadout | null>;
  /** Seats whose players have left: they resign, or else the match is recorded as not started. */
  readonly leavers: readonly Seat[];
}

/** All that a tournament needs of the world. While it is playing, there is always at least one. */
export function owedMatches(tournament: Tournament): OwedMatch[] {
  if (tournament.status !== 'playing') return [];
  return tournament.current.flatMap((pairing) => {
    const match = awaitedMatch(pairing);
    if (!match) return [];
    const { matchId, players } = match;
    return {
      matchId,
      round: pairing.round,
      table: pairing.table,
      players,
      loadouts: pairOf((seat) => entrantIn(tournament, players[seat])?.loadout ?? null),
      leavers: SEATS.filter((seat) => hasLeft(tournament, players[seat])),
    };
  });
}
