import type { Pair } from '#two-seats';
import type { Card } from '../card.js';
import type { Decision, MatchOutcome, Table } from '../events.js';
import {
  aheadOf,
  cameTo,
  countedMatches,
  matchesWon,
  type Pairing,
  wasContested,
} from '../pairing.js';
import type { Playing } from '../tournament.js';

/** The figures by which entrants are ranked. */
export interface Score {
  readonly points: number;
  readonly tieBreak: number;
  readonly wins: number;
  readonly losses: number;
  readonly byes: number;
}

/** What a tie-break needs to know of the others. */
export interface Field {
  readonly byPlayer: ReadonlyMap<string, Card>;
  /** How many have been paired. */
  readonly rounds: number;
}

/** All that differs between one kind of tournament and another, or between versions of the rules. */
export interface Format {
  /** What a bye does for its player. */
  readonly bye: 'rests' | 'scores' | 'advances';
  readonly allowsDraws: boolean;
  /** Whether a match that was called off is played again. */
  readonly replays: boolean;
  readonly roundsFor: (entrants: number) => number;
  /** The next round, once this one is decided. With no tables, the tournament ends early. */
  readonly pair: (tournament: Playing) => Table[];
  /** What the log keeps of a match's outcome. */
  readonly recorded: (outcome: MatchOutcome) => MatchOutcome;
  /** How a pairing ends whose players are both still in, or null if it has another match to play. */
  readonly decide: (
    tournament: Playing,
    pairing: Pairing,
    players: Pair<string>,
  ) => Decision | null;
  readonly tieBreak: (card: Card, field: Field) => number;
  /** Positive if the first ranks above the second. */
  readonly lead: (first: Score, second: Score) => number;
  readonly mayWin: (card: Card) => boolean;
}

/** The rules that hold unless a format says otherwise: those of a table of points. */
export const usualRules: Omit<Format, 'bye' | 'roundsFor' | 'pair' | 'tieBreak'> = {
  allowsDraws: true,
  replays: true,
  recorded: (outcome) => outcome,

  decide({ plan }, pairing, players) {
    const matches = countedMatches(pairing);
    if (matches.length < plan.matchesPerPairing) return null;
    const won = winIn(pairing, players);
    if (won) return won;
    const played = matches.filter(({ outcome }) => outcome?.type === 'played');
    if (played.length === 0) return { winner: null, reason: 'called-off' };
    const anyoneCame = played.some((match) => players.some((id) => cameTo(match, id)));
    return { winner: null, reason: anyoneCame ? 'played' : 'void' };
  },

  lead: (first, second) => first.points - second.points || first.tieBreak - second.tieBreak,
  mayWin({ withdrawn, attendance, meetings }) {
    // Byes and forfeits give points to a player who has never come.
    const stayedAway = attendance.length > 0 && !attendance.includes(true);
    const nothingCounted = meetings.length > 0 && meetings.every(({ result }) => result === null);
    return !withdrawn && !stayedAway && !nothingCounted;
  },
};

/** The decision for whoever has won more of a pairing's matches, or null if they are level. */
export function winIn(pairing: Pairing, players: Pair<string>): Decision | null {
  const winner = aheadOf(players, (playerId) => matchesWon(pairing, playerId));
  return winner === null ? null : { winner, reason: wasContested(pairing) ? 'played' : 'forfeit' };
}

/** How many times a field must be halved to leave one player. */
export function halvings(entrants: number): number {
  return Math.ceil(Math.log2(entrants));
}
