import type { MatchEvent } from 'gemfall/client';

/** Events that are shown together. The match is drawn as it stood after the last of them. */
export interface Beat {
  readonly events: readonly MatchEvent[];
  readonly version: number;
  readonly step: number;
  /** True if it stops at a round's result, before the board is cleared. */
  readonly holdsResult: boolean;
}

export const closesStep = ({ type }: MatchEvent): boolean =>
  type === 'TurnChanged' || type === 'MatchEnded' || type === 'MatchCancelled';

/** One beat for each command, and two for one that ends a round and starts the next. */
export function beatsOf(log: readonly MatchEvent[]): Beat[] {
  const beats: Beat[] = [];
  let events: MatchEvent[] = [];
  log.forEach((event, index) => {
    events.push(event);
    const next = log[index + 1];
    const holdsResult =
      next?.type === 'RoundStarted' && events.some(({ type }) => type === 'RoundEnded');
    if (next?.step === event.step && !holdsResult) return;
    beats.push({ events, version: event.version, step: event.step, holdsResult });
    events = [];
  });
  return beats;
}
