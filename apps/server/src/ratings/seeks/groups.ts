/** How far apart two ratings may be at first, and how much further for each second of waiting. */
const FIRST_WINDOW = 200;
const WIDENING = 25;

/** A seek that waits. A player has at most one for each game, so no group has a player twice. */
export interface Candidate {
  readonly id: string;
  readonly game: string;
  readonly seats: number;
  /** Equal for equal clocks. */
  readonly timing: string;
  readonly rating: number;
  readonly waitedSeconds: number;
}

/** Seeks that could fill a match. */
export interface Group {
  readonly game: string;
  readonly seeks: readonly Candidate[];
  /** From the lowest rating to the highest. */
  readonly gap: number;
  readonly longestWait: number;
}

const byTerms = (one: Candidate, other: Candidate): number =>
  one.game.localeCompare(other.game) ||
  one.seats - other.seats ||
  one.timing.localeCompare(other.timing);

/** Who should play whom: the nearest ratings first, within the window of the longest wait. */
export function groupsAmong(candidates: readonly Candidate[]): Group[] {
  const possible = neighboursAmong(candidates)
    .filter(({ gap, longestWait }) => gap <= FIRST_WINDOW + WIDENING * longestWait)
    .sort((one, other) => one.gap - other.gap || other.longestWait - one.longestWait);

  const taken = new Set<Candidate>();
  return possible.filter(({ seeks }) => {
    if (seeks.some((one) => taken.has(one))) return false;
    for (const one of seeks) taken.add(one);
    return true;
  });
}

/** Those who are nearest to a rating stand next to it in order, so no other group need be tried. */
function neighboursAmong(candidates: readonly Candidate[]): Group[] {
  const ordered = candidates.toSorted(
    (one, other) =>
      byTerms(one, other) || one.rating - other.rating || other.waitedSeconds - one.waitedSeconds,
  );
  return ordered.flatMap((first, index) => {
    const last = ordered[index + first.seats - 1];
    if (!last || byTerms(first, last) !== 0) return [];
    const seeks = ordered.slice(index, index + first.seats);
    const longestWait = Math.max(...seeks.map(({ waitedSeconds }) => waitedSeconds));
    return { game: first.game, seeks, gap: last.rating - first.rating, longestWait };
  });
}
