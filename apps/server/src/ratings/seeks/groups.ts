/** How far apart two ratings may be at first, and how much further for each second of waiting. */
const FIRST_WINDOW = 200;
const WIDENING = 25;

/** A seek that waits. A player has at most one for each game, so no pair is of one player. */
export interface Candidate {
  readonly id: string;
  readonly game: string;
  readonly turnSeconds: number;
  readonly rating: number;
  readonly waitedSeconds: number;
}

type Pair = readonly [Candidate, Candidate];

const byTerms = (one: Candidate, other: Candidate): number =>
  one.game.localeCompare(other.game) || one.turnSeconds - other.turnSeconds;
const gapIn = ([one, other]: Pair): number => Math.abs(one.rating - other.rating);
const waitOf = ([one, other]: Pair): number => Math.max(one.waitedSeconds, other.waitedSeconds);

/** Who should play whom: the nearest ratings first, within the window of the longer wait. */
export function pairsAmong(candidates: readonly Candidate[]): Pair[] {
  const possible = neighboursAmong(candidates)
    .filter((pair) => gapIn(pair) <= FIRST_WINDOW + WIDENING * waitOf(pair))
    .sort((one, other) => gapIn(one) - gapIn(other) || waitOf(other) - waitOf(one));

  const taken = new Set<Candidate>();
  return possible.filter((pair) => {
    if (pair.some((one) => taken.has(one))) return false;
    for (const one of pair) taken.add(one);
    return true;
  });
}

/** Whoever is nearest to a rating stands next to it in order, so no other pair need be tried. */
function neighboursAmong(candidates: readonly Candidate[]): Pair[] {
  const ordered = candidates.toSorted(
    (one, other) =>
      byTerms(one, other) || one.rating - other.rating || other.waitedSeconds - one.waitedSeconds,
  );
  return ordered.flatMap((one, index) => {
    const next = ordered[index + 1];
    return next && byTerms(one, next) === 0 ? [[one, next] as const] : [];
  });
}
