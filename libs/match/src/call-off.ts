// The server may end any match that is not over, with no result. That takes no rules.
import {
  BRINGING_FORMAT,
  type CallOffReason,
  type LifeCycleEvent,
  OWN_GAME_FORMAT,
  type Setup,
} from './events.js';

const FIRST_FORMAT_WITH: Record<CallOffReason, number> = {
  'called-off': BRINGING_FORMAT,
  'game-fault': OWN_GAME_FORMAT,
};

export function callOff(reason: CallOffReason): LifeCycleEvent[] {
  return [{ type: 'MatchCancelled', data: { reason } }];
}

/** A log that began in a format without this reason is raised. Nothing of the match counts. */
export function afterCallOff(setup: Setup, reason: CallOffReason): Setup {
  const formatVersion = Math.max(setup.formatVersion, FIRST_FORMAT_WITH[reason]);
  return { ...setup, formatVersion, rated: false };
}
