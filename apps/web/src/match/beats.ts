import type { AnyEvent } from 'gemfall/client';
import type { Pacing } from '../presenter/presenter.js';

/** Events that are shown together. The match is drawn as it stood after the last of them. */
export interface Beat {
  readonly events: readonly AnyEvent[];
  readonly version: number;
  readonly step: number;
  /** Set if it stops at a result, before the table is cleared. */
  readonly result: AnyEvent | undefined;
}

export const closesStep = ({ type }: AnyEvent): boolean =>
  type === 'TurnChanged' || type === 'MatchEnded' || type === 'MatchCancelled';

/** One beat for each command, and two for one that the game stops in the middle of. */
export function beatsOf(log: readonly AnyEvent[], pacing: Pacing | undefined): Beat[] {
  const beats: Beat[] = [];
  let events: AnyEvent[] = [];
  log.forEach((event, index) => {
    events.push(event);
    const next = log[index + 1];
    const result = next && pacing?.resultIn(events, next);
    if (next?.step === event.step && !result) return;
    beats.push({ events, version: event.version, step: event.step, result });
    events = [];
  });
  return beats;
}
