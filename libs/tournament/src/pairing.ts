import { v5 as derivedUuid } from 'uuid';
import { leaderOf, otherSeat, type Pair, pairOf } from '#two-seats';
import type { Decision, MatchOutcome, Table } from './events.js';

export interface ScheduledMatch {
  readonly matchId: string;
  /** By seat. */
  readonly players: Pair<string>;
  /** The id of the match that this one plays again. */
  readonly replaces?: string;
  /** Null until it is recorded. */
  readonly outcome: MatchOutcome | null;
}

/** Two players' meeting in a round. Its matches are played one after another. */
export interface Pairing extends Table {
  readonly round: number;
  readonly matches: readonly ScheduledMatch[];
  /** Null while it goes on. */
  readonly decision: Decision | null;
}

/** The same on every server and at every attempt, so that no match can be started twice. */
export function matchIdFor(
  tournamentId: string,
  round: number,
  table: number,
  nth: number,
): string {
  return derivedUuid(`${round}/${table}/${nth}`, tournamentId);
}

/** The match that a pairing is waiting for. */
export function awaitedMatch({ matches }: Pairing): ScheduledMatch | undefined {
  return matches.find(({ outcome }) => outcome === null);
}

/** A pairing's matches, less those that were played again. */
export function countedMatches({ matches }: Pairing): ScheduledMatch[] {
  return matches.filter(({ matchId }) => !matches.some(({ replaces }) => replaces === matchId));
}

/** The players who did not come to a match. */
export function noShowsIn({ players, outcome }: ScheduledMatch): string[] {
  return outcome?.type === 'played' ? (outcome.absent ?? []).map((seat) => players[seat]) : [];
}

/** Whether a player came to a match. Null if it does not tell: it was called off, or gave them no turn. */
export function cameTo(match: ScheduledMatch, playerId: string): boolean | null {
  if (match.outcome?.type !== 'played' || !match.players.includes(playerId)) return null;
  if (noShowsIn(match).includes(playerId)) return false;
  return match.outcome.walkover ? null : true;
}

/** True if both players came to one of its matches, and that was not called off. */
export function wasContested({ matches }: Pairing): boolean {
  return matches.some((match) => match.outcome?.type === 'played' && noShowsIn(match).length === 0);
}

export function matchesWon({ matches }: Pairing, playerId: string): number {
  return matches.filter((match) => winnerOf(match) === playerId).length;
}

/** Whichever of two players has the higher score, or null if they are level. */
export function aheadOf(
  players: Pair<string>,
  scoreOf: (playerId: string) => number,
): string | null {
  const leader = leaderOf(pairOf((seat) => scoreOf(players[seat])));
  return leader === null ? null : players[leader];
}

/** A no-show loses to a player who came, even if the one clock ran out on both. */
function winnerOf({ players, outcome }: ScheduledMatch): string | null {
  if (outcome?.type !== 'played') return null;
  const [absent, other] = outcome.absent ?? [];
  const seat = absent !== undefined && other === undefined ? otherSeat(absent) : outcome.winner;
  return seat === null ? null : players[seat];
}
