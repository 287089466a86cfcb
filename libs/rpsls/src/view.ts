import { knowsSecretsOf, pairOf, type Viewer } from '#match';
import type { RpslsState } from './rules.js';
import type { RpslsEvent, RpslsView } from './schemas.js';

/** Everyone sees who has thrown. Only its seat sees what. */
export function view({ round, score, throws, rounds }: RpslsState, viewer: Viewer): RpslsView {
  return {
    round,
    score,
    thrown: pairOf((seat) => throws[seat] !== null),
    yourShape: viewer.seat === null ? null : throws[viewer.seat],
    shapes: pairOf((seat) => (knowsSecretsOf(viewer, seat) ? throws[seat] : null)),
    rounds,
  };
}

/** A throw is only ever made public by the `RoundEnded` that follows it. */
export function redact({ type, data }: RpslsEvent, viewer: Viewer): object | null {
  switch (type) {
    case 'ShapeThrown':
      return knowsSecretsOf(viewer, data.seat) ? null : { seat: data.seat };
    case 'RoundStarted':
    case 'RoundEnded':
      return null;
  }
}
