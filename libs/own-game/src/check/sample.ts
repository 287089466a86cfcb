import type { Position } from '../position.js';
import type { Rules } from '../rules.js';
import type { Made, Sample } from './plan.js';

export function sampleOf(rules: Rules, { seat, move }: Made, after: Position): Sample {
  const sights = ([seat === 0 ? 1 : 0, null] as const).map((viewer) => ({
    viewer,
    view: rules.view(after.state, viewer),
    move: rules.showMove(move, seat, viewer),
  }));
  return { seat, move, sights };
}
