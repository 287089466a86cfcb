// A match's events on the EventBus. They are published after the commit, and only in this process.
import {
  isLifeCycleEvent,
  type LifeCycleEvent,
  type LoggedEvent,
  type Match,
  type Step,
} from '#match';

/** An event as it was stored, and who sits at its match. It holds no board. */
abstract class Committed {
  constructor(
    readonly event: LoggedEvent,
    readonly seats: Match['seats'],
  ) {}
}

export class MatchCreated extends Committed {}
export class PlayerJoined extends Committed {}
export class MatchStarted extends Committed {}
export class PlayerResigned extends Committed {}
export class TurnTimedOut extends Committed {}
export class MatchCancelled extends Committed {}
export class MatchEnded extends Committed {}
/** Any event of a game's own. `event.type` says which. */
export class GameEvent extends Committed {}

export class TurnChanged extends Committed {
  declare readonly event: LoggedEvent & Extract<LifeCycleEvent, { type: 'TurnChanged' }>;
}

const BY_TYPE: Record<LifeCycleEvent['type'], typeof GameEvent> = {
  MatchCreated,
  PlayerJoined,
  MatchStarted,
  TurnChanged,
  PlayerResigned,
  TurnTimedOut,
  MatchCancelled,
  MatchEnded,
};

/** Every command's last event is one of these, so whoever hears them all misses no change. */
export const STEP_ENDINGS = [TurnChanged, MatchEnded, MatchCancelled, MatchCreated] as const;
export type StepEnding = InstanceType<(typeof STEP_ENDINGS)[number]>;

export function busEventsOf({ events, match }: Step): Committed[] {
  return events.map(
    (event) => new (isLifeCycleEvent(event) ? BY_TYPE[event.type] : GameEvent)(event, match.seats),
  );
}
