import { v5 as derivedUuid } from 'uuid';
import type { Pair } from '#match';
import type { Decision, Outcome, Table } from './events.js';

export interface ScheduledMatch {
  readonly matchId: string;
  /** By seat. */
  readonly players: Pair<string>;
  /** Null until it is recorded. */
  readonly outcome: Outcome | null;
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

export function matchesWon({ matches }: Pairing, playerId: string): number {
  return matches.filter(
    ({ players, outcome }) =>
      outcome?.type === 'played' && outcome.winner !== null && players[outcome.winner] === playerId,
  ).length;
}
