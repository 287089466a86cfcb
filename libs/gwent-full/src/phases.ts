import { leaderOf, type Seat, SEATS } from '#two-seats';
import type { GwentFullState } from './state.js';

export type Phase = 'initiative' | 'redraw' | 'round' | 'over';

export function phaseOf(state: GwentFullState): Phase {
  if (state.starter === null) return 'initiative';
  if (state.round === 0) return 'redraw';
  return result(state) ? 'over' : 'round';
}

export function toMove(state: GwentFullState): readonly Seat[] {
  const { sides, turn, pending } = state;
  switch (phaseOf(state)) {
    case 'initiative':
      return [turn];
    case 'redraw':
      return SEATS.filter((seat) => sides[seat].redrawsLeft > 0);
    case 'round': {
      if (pending) return [pending.seat];
      const playing = SEATS.filter((seat) => !sides[seat].passed);
      return playing.length === SEATS.length ? [turn] : playing;
    }
    case 'over':
      return [];
  }
}

/** A seat with no gems has lost. If both have none, it is a draw. */
export function result({ sides: [first, second] }: GwentFullState): { winner: Seat | null } | null {
  return first.gems > 0 && second.gems > 0 ? null : { winner: leaderOf([first.gems, second.gems]) };
}
