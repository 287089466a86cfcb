import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { type Game, otherSeat, type Pair, type Seat, SEATS } from '#two-seats';
import type { BroughtDeck } from './brought-decks.js';
import { type Elo, EloFit } from './elo.js';
import type { Entrant, Pairing } from './pairing.js';
import type { SequentialTest } from './sequential-test.js';
import type { Report, SeatStanding } from './standings.js';

interface DeckStanding extends SeatStanding {
  /** A built-in deck's id, or `custom`. */
  readonly deck: string;
}

/** How a deck did that went with its contestant from seat to seat. */
interface BroughtDeckStanding extends Pick<SeatStanding, 'wins' | 'interval95'> {
  /** As `--deck` named it. */
  readonly deck: string;
  readonly contestant: Seat;
}

/** Empty unless the contestants' decks differ. */
function broughtDeckStandings(
  brought: Pair<BroughtDeck>,
  { wins, interval95 }: Report,
): BroughtDeckStanding[] {
  if (isDeepStrictEqual(brought[0].loadout, brought[1].loadout)) return [];
  return SEATS.map((contestant) => ({
    deck: brought[contestant].source,
    contestant,
    wins: wins[contestant],
    interval95: interval95[contestant],
  }));
}

const decksSchema = z.array(z.object({ id: z.string(), cards: z.array(z.unknown()) })).default([]);

/** The built-in decks in a game's catalogue, if it has any. */
export function decksOf({ catalogue }: Game): z.infer<typeof decksSchema> {
  return decksSchema.parse(catalogue.decks);
}

/** A deck stays in its seat while the contestants swap. Empty unless the seats' decks differ. */
function deckStandings(game: Game, options: object, bySeat: Pair<SeatStanding>): DeckStanding[] {
  const decks: unknown = Reflect.get(options, 'decks');
  if (decksOf(game).length === 0 || !Array.isArray(decks) || isDeepStrictEqual(decks[0], decks[1]))
    return [];
  return bySeat.map((standing) => ({
    deck:
      decksOf(game).find(({ cards }) => isDeepStrictEqual(cards, decks[standing.seat]))?.id ??
      'custom',
    ...standing,
  }));
}

/** An arena run that has ended. */
interface Run {
  readonly game: Game;
  readonly options: object;
  readonly seed: string;
  readonly entrants: readonly Entrant[];
  readonly pairings: readonly Pairing[];
  readonly test: SequentialTest | undefined;
  readonly interrupted: boolean;
}

interface PairReport extends Report {
  /** Their places on the command line, from 0. */
  readonly contestants: Pair<number>;
  readonly names: Pair<string>;
  readonly seed: string;
  readonly byDeck: readonly (DeckStanding | BroughtDeckStanding)[];
}

/** How one contestant did against all the others. */
export interface Standing extends Elo {
  readonly name: string;
  readonly contestant: number;
  /** As `--deck` named it, in a game to which each brings one. */
  readonly deck?: string;
  readonly wins: number;
  readonly draws: number;
  readonly losses: number;
  readonly forfeits: number;
}

/** Of two contestants. */
export interface DuelReport extends Omit<PairReport, 'contestants'> {
  readonly game: string;
  readonly interrupted: boolean;
  /** The first's rating less the second's. */
  readonly eloDifference: Elo;
  readonly sequential?: { readonly stronger: Seat | null };
}

/** Of more than two. */
export interface FieldReport {
  readonly game: string;
  readonly seed: string;
  readonly matches: number;
  readonly interrupted: boolean;
  /** The highest rating first. */
  readonly standings: readonly Standing[];
  readonly pairs: readonly PairReport[];
}

export function reportOf(run: Run): DuelReport | FieldReport {
  const { seed, entrants, pairings, test, interrupted } = run;
  const game = run.game.id;
  const meetings = pairings.map(({ places, standings }) => ({ places, ...standings.sample() }));
  const fit = new EloFit(entrants.length, meetings);
  const pairs = pairings.map((pairing) => pairReport(run, pairing));
  if (pairs.length === 1 && pairs[0]) {
    const { contestants, ...pair } = pairs[0];
    const sequential = test && { stronger: test.stronger };
    return { game, ...pair, interrupted, eloDifference: fit.difference(contestants), sequential };
  }
  const standings = entrants
    .map((entrant) => standingOf(entrant, pairs, fit))
    .sort((one, other) => other.elo - one.elo);
  const matches = pairs.reduce((sum, pair) => sum + pair.matches, 0);
  return { game, seed, matches, interrupted, standings, pairs };
}

function pairReport({ game, options }: Run, pairing: Pairing): PairReport {
  const { places, names, seed, decks } = pairing;
  const totals = pairing.standings.report();
  const byDeck = decks
    ? broughtDeckStandings(decks, totals)
    : deckStandings(game, options, totals.bySeat);
  return { contestants: places, names, seed, ...totals, byDeck };
}

/** The pairs in which a contestant played, and which of the two it was. */
export function sidesOf(
  contestant: number,
  pairs: readonly PairReport[],
): { pair: PairReport; side: Seat; opponent: number }[] {
  return pairs.flatMap((pair) =>
    SEATS.filter((side) => pair.contestants[side] === contestant).map((side) => ({
      pair,
      side,
      opponent: pair.contestants[otherSeat(side)],
    })),
  );
}

function standingOf(entrant: Entrant, pairs: readonly PairReport[], fit: EloFit): Standing {
  const sides = sidesOf(entrant.place, pairs);
  const total = (of: (pair: PairReport, side: Seat) => number): number =>
    sides.reduce((sum, { pair, side }) => sum + of(pair, side), 0);
  return {
    name: entrant.name,
    contestant: entrant.place,
    deck: entrant.deck?.source,
    wins: total(({ wins }, side) => wins[side]),
    draws: total(({ draws }) => draws),
    losses: total(({ wins }, side) => wins[otherSeat(side)]),
    forfeits: total(({ forfeits }, side) => forfeits[side]),
    ...fit.rating(entrant.place),
  };
}
