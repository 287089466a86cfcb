// What the EventBus carries. It is published after the commit, and only in this process.
import type { Match, Step } from '#match';

/** A command's events have been committed. */
export class StepCommitted {
  constructor(readonly step: Step) {}
}

/** A committed command ended by handing out a turn. */
export class TurnChanged {
  constructor(readonly match: Match) {}
}

/** These webhooks have deliveries that are due now. */
export class DeliveriesQueued {
  constructor(readonly endpointIds: readonly string[]) {}
}
