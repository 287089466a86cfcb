import type { Card } from '../card.js';
import type { Table } from '../events.js';
import type { Playing } from '../tournament.js';

/** The figures by which entrants are ranked. */
export interface Score {
  readonly points: number;
  readonly tieBreak: number;
  readonly wins: number;
  readonly losses: number;
  readonly byes: number;
}

/** All that differs between one kind of tournament and another. */
export interface Format {
  /** What a bye does for its player. */
  readonly bye: 'rests' | 'scores' | 'advances';
  readonly allowsDraws: boolean;
  roundsFor(entrants: number): number;
  /** The next round, once this one is decided. With no tables, the tournament ends early. */
  pair(tournament: Playing): Table[];
  tieBreak(card: Card, pointsOf: (playerId: string) => number): number;
  /** Positive if the first ranks above the second. */
  lead(first: Score, second: Score): number;
}

export function leadOnPoints(first: Score, second: Score): number {
  return first.points - second.points || first.tieBreak - second.tieBreak;
}

/** How many times a field must be halved to leave one player. */
export function halvings(entrants: number): number {
  return Math.ceil(Math.log2(entrants));
}
