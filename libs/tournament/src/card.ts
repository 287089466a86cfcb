import { type Seat, SEATS } from '#two-seats';
import type { Decision } from './events.js';
import { cameTo, countedMatches, wasContested } from './pairing.js';
import { pairingsOf, type Tournament } from './tournament.js';

const POINTS = { win: 1, draw: 0.5, loss: 0 } as const;

/** A decided pairing, as one of its players had it. */
export interface Meeting {
  readonly opponent: string;
  /** Null if it was called off, and so counts for neither. */
  readonly result: keyof typeof POINTS | null;
  /** False if they never both sat down to a match. */
  readonly contested: boolean;
}

/** One entrant's way through the decided pairings, as on a chess player's pairing card. */
export interface Card {
  readonly playerId: string;
  /** Counts from 1. */
  readonly seed: number;
  readonly withdrawn: boolean;
  readonly meetings: Meeting[];
  /** The seat in each match that was started. */
  readonly seats: Seat[];
  /** Whether they came, for each match that tells. */
  readonly attendance: boolean[];
  byes: number;
  /** The rounds in which they had no pairing or bye, because they were out. */
  unpaired: number;
}

/** Everyone's card, by seed. */
export function cardsOf(tournament: Tournament): Card[] {
  const unpaired = tournament.status === 'open' ? 0 : tournament.round;
  const cards = tournament.entrants.map(({ playerId, withdrawn }, index): Card => {
    const blank = { meetings: [], seats: [], attendance: [], byes: 0, unpaired };
    return { playerId, seed: index + 1, withdrawn, ...blank };
  });
  const byPlayer = new Map(cards.map((card) => [card.playerId, card]));

  for (const pairing of pairingsOf(tournament)) {
    const { players, decision } = pairing;
    const [first, second] = players.map((id) => (id === null ? undefined : byPlayer.get(id)));
    for (const card of [first, second]) if (card) card.unpaired--;
    if (!decision) continue;
    if (first && second) {
      const contested = wasContested(pairing);
      const meet = (card: Card, { playerId: opponent }: Card): number =>
        card.meetings.push({ opponent, result: resultFor(card, decision), contested });
      meet(first, second);
      meet(second, first);
    } else if (first) first.byes++;

    for (const match of countedMatches(pairing)) {
      for (const seat of SEATS) {
        const card = byPlayer.get(match.players[seat]);
        if (match.outcome?.type !== 'not-started') card?.seats.push(seat);
        const came = cameTo(match, match.players[seat]);
        if (came !== null) card?.attendance.push(came);
      }
    }
  }
  return cards;
}

function resultFor({ playerId }: Card, { winner, reason }: Decision): Meeting['result'] {
  if (winner === playerId) return 'win';
  if (reason === 'called-off') return null;
  return winner === null && reason === 'played' ? 'draw' : 'loss';
}

export function pointsFrom({ result }: Meeting): number {
  return result === null ? 0 : POINTS[result];
}

export function pointsOn({ meetings, byes }: Card, byeScores: boolean): number {
  return sum(meetings.map(pointsFrom)) + (byeScores ? byes : 0);
}

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}
