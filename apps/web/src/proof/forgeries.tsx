// A failed check is never replaced by a later one, which the server might answer more carefully.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Evidence, Verdict } from 'gemfall/client';
import { Channel } from '../session/channel.js';
import { matchLink } from '../ui/route.js';

/** The client's own check, which nobody asked for, comes without its evidence. */
interface Examination {
  readonly verdict: Verdict;
  readonly evidence?: Evidence;
}

const found = new Map<string, Examination>();

/** Told the id of each match that is found to be false. */
export const forgeryFound = new Channel<string>();

const forgedMatches = (): string[] => [...found.keys()];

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

const dismissed = new Set<string>();

/**
 * Follows a player who has gone on, as a tournament makes them, before they could read a verdict.
 * It looks only when a page opens, so that it moves nothing.
 */
export function Alarms({ here }: { here: string }): JSX.Element {
  const [ids, setIds] = useState(() => forgedMatches().filter((id) => !dismissed.has(id)));
  const dismiss = (id: string): void => {
    dismissed.add(id);
    setIds(ids.filter((one) => one !== id));
  };
  return (
    <>
      {ids.map((id) => (
        <p key={id} role="alert" class="refusal alarm">
          {id === here ? (
            'This match does not fit what the server promised. The evidence is on its end screen.'
          ) : (
            <>
              A match has failed its proof.{' '}
              <a href={matchLink(id)}>See why, and save the evidence</a>.
            </>
          )}{' '}
          <button class="plain" onClick={() => dismiss(id)}>
            Dismiss
          </button>
        </p>
      ))}
    </>
  );
}
