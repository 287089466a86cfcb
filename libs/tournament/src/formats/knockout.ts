import type { Pair } from '#two-seats';
import { type Card, cardsOf } from '../card.js';
import { type Decision, MOST_DECIDERS, type Table } from '../events.js';
import { countedMatches, matchesWon, noShowsIn, type Pairing } from '../pairing.js';
import type { Playing } from '../tournament.js';
import { type Format, halvings, type Score, usualRules, winIn } from './format.js';
import { type Claim, CLAIMS, seated } from './seating.js';

/** Whoever loses a pairing is out. The winners at tables 1 and 2 meet at table 1, and so on. */
export const knockout: Format = {
  ...usualRules,
  bye: 'advances',
  allowsDraws: false,
  roundsFor: halvings,
  pair: (tournament) => pairBracket(tournament, CLAIMS),
  decide,
  tieBreak: () => 0,
  lead: (first, second) => reach(first) - reach(second) || second.losses - first.losses,
  mayWin: (card) =>
    usualRules.mayWin(card) && card.meetings.every(({ result }) => result === 'win'),
};

/** A pairing ends as soon as one player cannot be caught. A level one plays on, for a while. */
function decide(tournament: Playing, pairing: Pairing, players: Pair<string>): Decision | null {
  const matches = countedMatches(pairing);
  const toPlay = tournament.plan.matchesPerPairing - matches.length;
  const lead = Math.abs(matchesWon(pairing, players[0]) - matchesWon(pairing, players[1]));
  if (lead > Math.max(0, toPlay)) return winIn(pairing, players);
  const last = matches.at(-1);
  if (toPlay > 0 || !last) return null;
  if (noShowsIn(last).length === players.length) return { winner: null, reason: 'void' };
  const playsOn = last.outcome?.type === 'played' && -toPlay < MOST_DECIDERS;
  return playsOn ? null : bySeed(tournament, players);
}

export function bySeed({ entrants }: Playing, players: Pair<string>): Decision {
  const higher = entrants.find(({ playerId }) => players.includes(playerId));
  return { winner: higher?.playerId ?? null, reason: 'seed' };
}

export function pairBracket(tournament: Playing, claims: readonly Claim[]): Table[] {
  const lines = bracketLines(tournament);
  return Array.from({ length: lines.length / 2 }).flatMap((_, index) => {
    const [first, second] = lines.slice(2 * index, 2 * index + 2).flatMap((card) => card ?? []);
    return first ? [seated(claims, index + 1, first, second)] : [];
  });
}

const reach = ({ wins, byes }: Score): number => wins + byes;

/** Who stands on each line of the next round's bracket, from the top. A line may be empty. */
function bracketLines(tournament: Playing): (Card | undefined)[] {
  const { round, rounds, current } = tournament;
  const cards = cardsOf(tournament);
  if (round === 0) return seedOrder(rounds).map((seed) => cards[seed - 1]);
  return Array.from({ length: 2 ** (rounds - round) }, (_, index) => {
    const winner = current.find(({ table }) => table === index + 1)?.decision?.winner;
    return cards.find(({ playerId }) => playerId === winner);
  });
}

/** 1, 8, 4, 5, 2, 7, 3, 6 for three rounds: the higher two seeds are, the later they meet. */
function seedOrder(rounds: number): number[] {
  if (rounds === 0) return [1];
  return seedOrder(rounds - 1).flatMap((seed) => [seed, 2 ** rounds + 1 - seed]);
}
