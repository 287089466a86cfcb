// A failed check is never replaced by a later one, which the server might answer more carefully.
import type { Evidence, Verdict } from 'gemfall/client';
import { Channel } from '../session/channel.js';

/** The client's own check, which nobody asked for, comes without its evidence. */
interface Examination {
  readonly verdict: Verdict;
  readonly evidence?: Evidence;
}

const found = new Map<string, Examination>();

/** Told the id of each match that is found to be false. */
export const forgeryFound = new Channel<string>();

export const forgedMatches = (): string[] => [...found.keys()];

export function noteIfForged(matchId: string, examination: Examination): void {
  if (examination.verdict.status !== 'broken' || found.get(matchId)?.evidence) return;
  found.set(matchId, examination);
  forgeryFound.tell(matchId);
}

/** Examines a match, unless there is evidence against it already. Silence excuses no forgery. */
export async function unlessForged(
  matchId: string,
  examine: () => Promise<Examination>,
): Promise<Examination> {
  const known = found.get(matchId);
  if (known?.evidence) return known;
  try {
    const fresh = await examine();
    noteIfForged(matchId, fresh);
    return found.get(matchId) ?? fresh;
  } catch (error) {
    if (known) return known;
    throw error;
  }
}
