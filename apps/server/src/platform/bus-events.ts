// A match's events on the EventBus. They are published after the commit, and only in this process.
import {
  type Company,
  isLifeCycleEvent,
  type LifeCycleEvent,
  type LoggedEvent,
  type Match,
  type Move,
  type Seat,
  type Step,
} from '#match';

/** An event as it was stored, and who sits at its match. It holds no board. */
abstract class Committed {
  constructor(
    readonly event: LoggedEvent,
    readonly company: Company,
  ) {}
}

export class MatchCreated extends Committed {}
export class SeatGivenBack extends Committed {}
export class ComputerSeated extends Committed {}
export class MatchStarted extends Committed {}
export class PlayerResigned extends Committed {}
export class TurnTimedOut extends Committed {}
export class DrawOffered extends Committed {}
export class TimeGivenBack extends Committed {}
export class MatchCancelled extends Committed {}
export class MatchEnded extends Committed {}
/** Any event of a game's own. `event.type` says which. */
export class GameEvent extends Committed {}

export class PlayerJoined extends Committed {
  declare readonly event: LoggedEvent & Extract<LifeCycleEvent, { type: 'PlayerJoined' }>;
}

export class TurnChanged extends Committed {
  declare readonly event: LoggedEvent & Extract<LifeCycleEvent, { type: 'TurnChanged' }>;
}

const BY_TYPE: Record<LifeCycleEvent['type'], typeof GameEvent> = {
  MatchCreated,
  PlayerJoined,
  SeatGivenBack,
  ComputerSeated,
  MatchStarted,
  TurnChanged,
  PlayerResigned,
  TurnTimedOut,
  DrawOffered,
  TimeGivenBack,
  MatchCancelled,
  MatchEnded,
};

/** Every command's last event is one of these, so whoever hears them all misses no change. */
export const STEP_ENDINGS = [
  TurnChanged,
  MatchEnded,
  MatchCancelled,
  MatchCreated,
  PlayerJoined,
  SeatGivenBack,
  ComputerSeated,
] as const;
export type StepEnding = InstanceType<(typeof STEP_ENDINGS)[number]>;

export function busEventsOf({ events, match: { seats, left } }: Step): Committed[] {
  const company = { seats, left };
  return events.map(
    (event) => new (isLifeCycleEvent(event) ? BY_TYPE[event.type] : GameEvent)(event, company),
  );
}

/** The game's own code has failed on a move, so nothing was stored. */
export class MoveFailed {
  constructor(
    /** Where the match stood, and still stands. */
    readonly match: Pick<Match, 'id' | 'hash'>,
    readonly seat: Seat,
    readonly move: Move,
  ) {}
}

/** A tournament's log has grown. */
export class TournamentChanged {
  constructor(readonly tournamentId: string) {}
}

/** Something outside any match has changed that a request of this player's may be waiting for. */
export class PlayerNews {
  constructor(readonly playerId: string) {}
}

/** These webhooks have deliveries that are due now. */
export class DeliveriesQueued {
  constructor(readonly endpointIds: readonly string[]) {}
}

/** Some server has committed steps. It is only a hint, which may be lost or be of this server's own. */
export class StepsRelayed {
  constructor(readonly matchIds: readonly string[]) {}
}
