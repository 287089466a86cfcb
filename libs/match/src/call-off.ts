// The operator may end any match that is not over, with no result.
import { BRINGING_FORMAT, type LifeCycleEvent, type Setup } from './events.js';

export function callOff(): LifeCycleEvent[] {
  return [{ type: 'MatchCancelled', data: { reason: 'called-off' } }];
}

/** Format 1 has no calling off, so it raises a log that began there. Nothing of the match counts. */
export function afterCallOff(setup: Setup): Setup {
  return { ...setup, formatVersion: Math.max(setup.formatVersion, BRINGING_FORMAT), rated: false };
}
