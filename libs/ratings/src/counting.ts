import { countTeams, outcomesOf, type Ranking, type Seat, seatsWhere } from '#match';

/** What the seats of a rated match did, and how it ended. */
export interface Conduct extends Pick<Ranking, 'ranks' | 'teams'> {
  /** The seats that left at each time, earliest first. */
  readonly left: readonly (readonly Seat[])[];
  /** Those whose player made a move. What a computer did for a leaver is not theirs. */
  readonly moved: ReadonlySet<Seat>;
  /** Who showed in another way that they were there: they joined, sought, resigned or offered a draw. */
  readonly attended: ReadonlySet<Seat>;
}

/** Whose results count in a match. If nobody's rating moves, the match does not count. */
export interface Counted {
  /** The seats that others are rated against. */
  readonly present: readonly Seat[];
  /** Those of them whose own ratings move. */
  readonly rated: readonly Seat[];
}

const NOBODY: Counted = { present: [], rated: [] };

/**
 * Whoever was there may have seen their hand, so they cannot leave for free. Whoever was never there
 * neither loses nor draws, and nobody pays for a team-mate who left before making a move.
 */
export function counted(conduct: Conduct): Counted {
  const { ranks, teams, left, moved, attended } = conduct;
  const present = seatsWhere(
    outcomesOf({ ranks, teams, left: left.flat() }),
    (outcome, seat) => outcome === 'win' || moved.has(seat) || attended.has(seat),
  );
  if (countTeams(teams.filter((_, seat) => present.includes(seat))) < 2) return NOBODY;
  return { present, rated: present.filter((seat) => !wasDeserted(conduct, seat)) };
}

function wasDeserted({ teams, left, moved }: Conduct, seat: Seat): boolean {
  const own = left.findIndex((seats) => seats.includes(seat));
  const earlier = (own === -1 ? left : left.slice(0, own)).flat();
  return earlier.some((leaver) => teams[leaver] === teams[seat] && !moved.has(leaver));
}

/** The rule that stays with a match which ended before the cut-over. */
export function countedBeforeCutOver({ ranks, moved }: Conduct): Counted {
  const seats = [...ranks.keys()];
  return seats.every((seat) => moved.has(seat)) ? { present: seats, rated: seats } : NOBODY;
}
