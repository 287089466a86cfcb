// Teams, ranks and who has won. It imports nothing, so that clients and the test kit share it with the rules.

export const MOST_SEATS = 8;

/** How many seats a match of some game may have. */
export interface SeatRange {
  readonly min: number;
  readonly max: number;
}

/** What a game says of a match that has been played out. */
export type GameResult = ({ readonly winner: number | null } | Ranked) & {
  /** By seat. They are shown, and decide nothing. */
  readonly scores?: readonly number[];
  /** Such as "Checkmate". */
  readonly text?: string;
};

interface Ranked {
  /** By seat, from 1. Ties and team-mates share a rank. */
  readonly ranks: readonly number[];
}

/** A match's end, with all that decides who has won. */
export interface Ranking extends Ranked {
  /** A team number for each seat. */
  readonly teams: readonly number[];
  /** The seats that resigned or ran out of time. */
  readonly left: readonly number[];
}

export type SeatOutcome = 'win' | 'loss' | 'draw';

/** The teams of a game in which each seat plays for itself. */
export function ownTeams(seats: number): number[] {
  return Array.from({ length: seats }, (_, seat) => seat);
}

export function countTeams(teams: readonly number[]): number {
  return new Set(teams).size;
}

/** With no winner, several teams have drawn, and a sole team has lost. */
export function ranksIn(result: GameResult, teams: readonly number[]): readonly number[] {
  if ('ranks' in result) return result.ranks;
  const { winner } = result;
  if (winner === null) return teams.map(() => (countTeams(teams) > 1 ? 1 : 2));
  return teams.map((team) => (team === teams[winner] ? 1 : 2));
}

/** The seat that alone has won, or null. */
export function winnerBy(ranks: readonly number[]): number | null {
  const first = ranks.indexOf(1);
  return first !== -1 && first === ranks.lastIndexOf(1) ? first : null;
}

/**
 * Puts those who left below all who stayed, and a later leaver above an earlier one. `left` has the
 * seats that left at each time, earliest first. Places are then counted again: a seat's is after
 * that of each team, and each leaver, that is ahead of it.
 */
export function aboveLeavers(
  { ranks, teams }: Omit<Ranking, 'left'>,
  left: readonly (readonly number[])[],
): readonly number[] {
  if (left.length === 0) return ranks;
  const leavers = left.flat();
  const teamsAbove = (rank: number): number =>
    countTeams(teams.filter((_, seat) => !leavers.includes(seat) && (ranks[seat] ?? rank) < rank));
  const best = Math.min(...ranks);
  return ranks.map((rank, seat) => {
    const leaving = left.findIndex((seats) => seats.includes(seat));
    if (leaving === -1) return best + teamsAbove(rank);
    return best + teamsAbove(Infinity) + left.slice(leaving + 1).flat().length;
  });
}

/** Rank 1 wins and the rest lose, unless several teams stayed to the end and all of them have it. */
export function outcomesOf({ ranks, teams, left }: Ranking): SeatOutcome[] {
  const isDrawn =
    countTeams(teams.filter((_, seat) => ranks[seat] === 1)) > 1 &&
    ranks.every((rank, seat) => rank === 1 || left.includes(seat));
  return ranks.map((rank) => (rank > 1 ? 'loss' : isDrawn ? 'draw' : 'win'));
}

/** How a seat did against each seat of another team: 1 if it ranks higher, ½ if level, else 0. */
export function duelsOf(
  { ranks, teams }: Omit<Ranking, 'left'>,
  seat: number,
): { readonly against: number; readonly score: number }[] {
  const own = ranks[seat] ?? Infinity;
  return ranks.flatMap((rank, against) =>
    teams[against] === teams[seat] ? [] : { against, score: (Math.sign(rank - own) + 1) / 2 },
  );
}

/** What goes with each seat, once the table has turned until `first` is seat 0. */
export function turned<T>(bySeat: readonly T[], first: number): T[] {
  return [...bySeat.slice(first), ...bySeat.slice(0, first)];
}

/** True if everyone keeps their team-mates when the table turns so, as it does for a rematch. */
export function keepsTeams(teams: readonly number[], first: number): boolean {
  const groups = (list: readonly number[]): string => list.map((team) => list.indexOf(team)).join();
  return groups(turned(teams, first)) === groups(teams);
}
