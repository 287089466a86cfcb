import { type Seat, SEATS } from '#match';
import { pairingsOf, type Tournament } from './tournament.js';

export const POINTS = { win: 1, draw: 0.5, loss: 0 } as const;

/** One entrant's way through the decided pairings, as on a chess player's pairing card. */
export interface Card {
  readonly playerId: string;
  /** Counts from 1. */
  readonly seed: number;
  readonly withdrawn: boolean;
  readonly meetings: { readonly opponent: string; readonly result: keyof typeof POINTS }[];
  /** The seat in each match that was started. */
  readonly seats: Seat[];
  byes: number;
}

/** Everyone's card, by seed. */
export function cardsOf(tournament: Tournament): Card[] {
  const cards = tournament.entrants.map(({ playerId, withdrawn }, index): Card => {
    return { playerId, seed: index + 1, withdrawn, meetings: [], seats: [], byes: 0 };
  });
  const byPlayer = new Map(cards.map((card) => [card.playerId, card]));

  for (const { players, matches, decision } of pairingsOf(tournament)) {
    if (!decision) continue;
    const [first, second] = players.map((id) => (id === null ? undefined : byPlayer.get(id)));
    if (first && second) {
      const otherwise = decision.winner === null && decision.reason === 'played' ? 'draw' : 'loss';
      const resultFor = ({ playerId }: Card): keyof typeof POINTS =>
        playerId === decision.winner ? 'win' : otherwise;
      first.meetings.push({ opponent: second.playerId, result: resultFor(first) });
      second.meetings.push({ opponent: first.playerId, result: resultFor(second) });
    } else if (first) first.byes++;

    for (const match of matches.filter(({ outcome }) => outcome?.type !== 'not-started'))
      for (const seat of SEATS) byPlayer.get(match.players[seat])?.seats.push(seat);
  }
  return cards;
}

export function pointsOn({ meetings, byes }: Card, byeScores: boolean): number {
  return sum(meetings.map(({ result }) => POINTS[result])) + (byeScores ? byes : 0);
}

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}
