import type { Seat } from '#match';
import type { Leader } from '../card.js';
import type { Board, Cause, ChoiceRule } from '../effects/effect.js';
import type { Place } from '../events.js';
import type { GwentFullState } from '../state.js';

/** What a leader does. */
export interface Ability {
  readonly description: string;
  /** True if it is never used. The rule that it changes looks for it, with `hasAbility`. */
  readonly alwaysOn?: true;
  /** True if its leader must name a `row`. */
  readonly needsRow?: true;
  readonly choice?: ChoiceRule;
  /** True if using it now would do something. */
  usable?(state: GwentFullState, seat: Seat, leader: Leader): boolean;
  use?(board: Board, seat: Seat, leader: Leader): void;
}

export function causeOfLeader({ ability }: Leader): Cause {
  return { cause: ability, sourceId: null };
}

/** Asks a seat to choose a card for its leader. */
export function askFor(board: Board, seat: Seat, from: Place, step = 0): void {
  const reason = board.state.sides[seat].leader.ability;
  board.ask({ seat, reason, from, sourceId: null, step });
}
