import type { Loadout } from '#match';
import type { LeavingReason, Terms } from './events.js';
import type { Pairing } from './pairing.js';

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
