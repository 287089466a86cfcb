import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import type { Game, Seat } from '#match';
import { otherSeat, type Pair, pairOf, type Seat as OneOfTwo, SEATS } from '#two-seats';
import { type Elo, EloFit } from './elo.js';
import { Figures, type RankFigures, totalOf } from './figures.js';
import type { Entrant, Lineup } from './lineup.js';
import type { Rotation } from './rotation.js';
import type { SequentialTest } from './sequential-test.js';
import { type ListedForfeit, MOST_FORFEITS_LISTED } from './standings.js';

/** An arena run that has ended. */
interface Run {
  readonly game: Game;
  readonly options: object;
  readonly seed: string;
  readonly entrants: readonly Entrant[];
  readonly rotation: Rotation;
  readonly lineups: readonly Lineup[];
  readonly test: SequentialTest | undefined;
  readonly interrupted: boolean;
  readonly roundedUp: RankReport['roundedUp'];
}

/** What some contestants' matches came to. Each list has a figure for each of them. */
interface Totals {
  readonly names: readonly string[];
  readonly matches: number;
  readonly deals: number;
  /** Deals whose legs were all the same match. */
  readonly identicalDeals: number;
  /** Null if none of its moves was timed. */
  readonly msPerMove: readonly (number | null)[];
  readonly forfeits: readonly number[];
  /** `contestant` is a place in these lists. `lineup` is there if they cover several. */
  readonly firstForfeits: readonly (ListedForfeit & { readonly lineup?: string })[];
}

export interface SeatRanks extends RankFigures {
  readonly seat: Seat;
}

export interface ContestantRanks extends RankFigures {
  readonly name: string;
  readonly contestant: number;
  readonly bySeat: readonly SeatRanks[];
}

/** What every run reports. */
export interface RankReport extends Totals {
  readonly game: string;
  readonly seed: string;
  readonly seats: number;
  /** A team number for each seat. */
  readonly teams: readonly number[];
  readonly interrupted: boolean;
  /** If `--matches` was raised to make whole deals. */
  readonly roundedUp?: { readonly from: number; readonly to: number };
  /** In the order of the command line. */
  readonly byRank: readonly ContestantRanks[];
  /** How each seat did, whoever held it. */
  readonly ranksBySeat: readonly SeatRanks[];
  readonly sequential?: { readonly stronger: OneOfTwo | null };
}

/** How a seat did in a duel, whoever held it. */
export interface SeatStanding {
  readonly seat: Seat;
  readonly wins: number;
  readonly interval95: Pair<number>;
  /** How each contestant did there. */
  readonly contestants: Pair<{ readonly matches: number; readonly wins: number }>;
}

interface DeckStanding extends SeatStanding {
  /** A built-in deck's id, or `custom`. */
  readonly deck: string;
}

/** How a deck did that went with its contestant from seat to seat. */
interface BroughtDeckStanding extends Pick<SeatStanding, 'wins' | 'interval95'> {
  /** As `--deck` named it. */
  readonly deck: string;
  readonly contestant: OneOfTwo;
}

/** Of two contestants who played against each other, each with one seat or one team. */
interface PairReport extends Totals {
  /** Their places on the command line, from 0. */
  readonly contestants: Pair<number>;
  readonly seed: string;
  readonly wins: Pair<number>;
  readonly draws: number;
  /** For each contestant's share of all matches won. */
  readonly interval95: Pair<Pair<number>>;
  readonly bySeat: readonly SeatStanding[];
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

/** Of a run that is one pair's. */
export interface DuelReport extends RankReport, Omit<PairReport, 'contestants'> {
  /** The first's rating less the second's. */
  readonly eloDifference: Elo;
}

/** Of a run in which several pairs played. */
export interface FieldReport extends RankReport {
  /** The highest rating first. */
  readonly standings: readonly Standing[];
  readonly pairs: readonly PairReport[];
}

export type Report = RankReport | DuelReport | FieldReport;

export function reportOf(run: Run): Report {
  const { entrants, lineups } = run;
  const ranked = rankReport(run);
  if (!run.rotation.isDuel) return ranked;
  const meetings = lineups.map((lineup) => {
    const places = placesIn(lineup);
    return { places, ...figuresOf([lineup]).sample(places[0]) };
  });
  const fit = new EloFit(entrants.length, meetings);
  const pairs = lineups.map((lineup) => pairReport(run, lineup));
  if (pairs.length === 1 && pairs[0]) {
    const { contestants, ...pair } = pairs[0];
    return { ...ranked, ...pair, eloDifference: fit.difference(contestants) };
  }
  const standings = entrants
    .map((entrant) => standingOf(entrant, pairs, fit))
    .sort((one, other) => other.elo - one.elo);
  return { ...ranked, standings, pairs };
}

const figuresOf = (lineups: readonly Lineup[]): Figures =>
  new Figures(lineups.flatMap(({ standings }) => standings.results()));

const placesIn = ({ entrants }: Lineup): Pair<number> =>
  pairOf((side) => entrants[side]?.place ?? side);

const seatsOf = ({ seats }: Rotation): Seat[] => Array.from({ length: seats }, (_, seat) => seat);

function totalsOf(entrants: readonly Entrant[], lineups: readonly Lineup[]): Totals {
  const { matches, deals, identicalDeals } = figuresOf(lineups);
  const total = (place: number, field: 'moves' | 'ms' | 'forfeits'): number =>
    totalOf(lineups.map(({ standings }) => standings.conductOf(place)[field]));
  const firstForfeits = lineups.flatMap(({ id, standings }) =>
    standings.firstForfeits.map((forfeit) => ({
      ...forfeit,
      contestant: entrants.findIndex(({ place }) => place === forfeit.contestant),
      ...(lineups.length > 1 && { lineup: id }),
    })),
  );
  return {
    names: entrants.map(({ name }) => name),
    matches,
    deals,
    identicalDeals,
    msPerMove: entrants.map(({ place }) => {
      const moves = total(place, 'moves');
      return moves === 0 ? null : Number((total(place, 'ms') / moves).toFixed(3));
    }),
    forfeits: entrants.map(({ place }) => total(place, 'forfeits')),
    firstForfeits: firstForfeits.slice(0, MOST_FORFEITS_LISTED),
  };
}

function rankReport({ game, seed, entrants, rotation, lineups, ...run }: Run): RankReport {
  const all = figuresOf(lineups);
  // Those who have left rank below their team-mates, so there can be more ranks than teams.
  const lastRank = Math.max(rotation.lastRank, all.lastRank);
  const bySeat = (figures: Figures): SeatRanks[] =>
    seatsOf(rotation).map((seat) => ({ seat, ...figures.in(seat).byRank(lastRank) }));
  return {
    game: game.id,
    seed,
    seats: rotation.seats,
    teams: rotation.teams,
    interrupted: run.interrupted,
    roundedUp: run.roundedUp,
    ...totalsOf(entrants, lineups),
    byRank: entrants.map(({ name, place }) => {
      const own = all.of(place);
      return { name, contestant: place, ...own.byRank(lastRank), bySeat: bySeat(own) };
    }),
    ranksBySeat: bySeat(all),
    sequential: run.test && { stronger: run.test.stronger },
  };
}

function pairReport({ game, options, rotation }: Run, lineup: Lineup): PairReport {
  const [all, contestants] = [figuresOf([lineup]), placesIn(lineup)];
  const own = pairOf((side) => all.of(contestants[side]));
  const wins = pairOf((side) => own[side].wins);
  const interval95 = pairOf((side) => own[side].winInterval());
  const bySeat = seatsOf(rotation).map((seat) => ({
    seat,
    wins: all.in(seat).wins,
    interval95: all.in(seat).winInterval(),
    contestants: pairOf((side) => {
      const { matches, wins } = own[side].in(seat);
      return { matches, wins };
    }),
  }));
  return {
    contestants,
    seed: lineup.seed,
    ...totalsOf(lineup.entrants, [lineup]),
    wins,
    draws: all.matches - wins[0] - wins[1],
    interval95,
    bySeat,
    byDeck: game.decks
      ? broughtDeckStandings(lineup, { wins, interval95 })
      : deckStandings(game, options, bySeat),
  };
}

/** Empty unless the contestants' decks differ. */
function broughtDeckStandings(
  { entrants }: Lineup,
  { wins, interval95 }: Pick<PairReport, 'wins' | 'interval95'>,
): BroughtDeckStanding[] {
  const [first, second] = entrants.map(({ deck }) => deck);
  if (!first || !second || isDeepStrictEqual(first.loadout, second.loadout)) return [];
  return SEATS.map((contestant) => ({
    deck: (contestant === 0 ? first : second).source,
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
function deckStandings(
  game: Game,
  options: object,
  bySeat: readonly SeatStanding[],
): DeckStanding[] {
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

/** The pairs in which a contestant played, and which of the two it was. */
export function sidesOf(
  contestant: number,
  pairs: readonly PairReport[],
): { pair: PairReport; side: OneOfTwo; opponent: number }[] {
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
  const total = (of: (pair: PairReport, side: OneOfTwo) => number): number =>
    sides.reduce((sum, { pair, side }) => sum + of(pair, side), 0);
  return {
    name: entrant.name,
    contestant: entrant.place,
    deck: entrant.deck?.source,
    wins: total(({ wins }, side) => wins[side]),
    draws: total(({ draws }) => draws),
    losses: total(({ wins }, side) => wins[otherSeat(side)]),
    forfeits: total(({ forfeits }, side) => forfeits[side] ?? 0),
    ...fit.rating(entrant.place),
  };
}
