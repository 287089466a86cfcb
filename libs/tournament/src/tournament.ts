import { type Loadout, type Pair, pairOf, type Seat, SEATS } from '#two-seats';
import type { LeavingReason, Terms } from './events.js';
import { awaitedMatch, type Pairing } from './pairing.js';

export const TOURNAMENT_STATUSES = ['open', 'playing', 'finished', 'cancelled'] as const;
export type TournamentStatus = (typeof TOURNAMENT_STATUSES)[number];

export interface Entrant {
  readonly playerId: string;
  /** A secret from everyone else. */
  readonly loadout?: Loadout;
  /** Whoever leaves before the start is no entrant at all. */
  readonly withdrawn: boolean;
  /** Why, if they have left. */
  readonly reason?: LeavingReason;
}

interface Entered {
  readonly plan: Terms;
  /** In order of entry, which is the order of the seeds. */
  readonly entrants: readonly Entrant[];
}

export interface Open extends Entered {
  readonly status: 'open';
}

export interface Playing extends Entered {
  readonly status: 'playing';
  readonly round: number;
  readonly rounds: number;
  /** The pairings of earlier rounds, all decided. */
  readonly past: readonly Pairing[];
  readonly current: readonly Pairing[];
}

export interface Over extends Entered {
  readonly status: 'finished' | 'cancelled';
  /** The last that was paired, or 0. */
  readonly round: number;
  /** Null if it never started. */
  readonly rounds: number | null;
  readonly past: readonly Pairing[];
}

/** A tournament's log, folded into plain JSON. It holds decks: only views of it leave the server. */
export type Tournament = Open | Playing | Over;

export function entrantIn({ entrants }: Tournament, playerId: string): Entrant | undefined {
  return entrants.find((entrant) => entrant.playerId === playerId);
}

export function hasLeft(tournament: Tournament, playerId: string): boolean {
  return entrantIn(tournament, playerId)?.withdrawn ?? true;
}

/** Every pairing so far, by round and table. */
export function pairingsOf(tournament: Tournament): readonly Pairing[] {
  if (tournament.status === 'open') return [];
  return tournament.status === 'playing'
    ? [...tournament.past, ...tournament.current]
    : tournament.past;
}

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
