import type { Seat } from '../definition.js';
import type { Position } from '../position.js';
import type { Rules } from '../rules.js';
import type { Made } from './plan.js';

/** A first move, and what the other seat and a spectator see of it and of the position after it. */
export interface Sample extends Made {
  readonly sights: readonly {
    readonly viewer: Seat | null;
    /** Null if they see only that a move was made. */
    readonly move: unknown;
    readonly view: unknown;
  }[];
}

export function sampleOf(rules: Rules, { seat, move }: Made, after: Position): Sample {
  const sights = ([seat === 0 ? 1 : 0, null] as const).map((viewer) => ({
    viewer,
    view: rules.view(after.state, viewer),
    move: rules.showMove(move, seat, viewer),
  }));
  return { seat, move, sights };
}
