import type { Chance, Seat } from '#two-seats';
import { endRound, type GwentDraft } from './rounds.js';
import type { GwentState } from './state.js';

/** State pattern: each phase of a round says who is to move, and what a pass leads to. */
interface RoundPhase {
  toMove(state: GwentState): readonly Seat[];
  afterPass?(draft: GwentDraft, chance: Chance): void;
}

const alternating: RoundPhase = { toMove: ({ turn }) => [turn] };
const playingOn: RoundPhase = {
  toMove: ({ sides }) => [sides[0].passed ? 1 : 0],
  afterPass: endRound,
};
const settled: RoundPhase = { toMove: () => [] };

/** The phase goes by how many seats have passed. A state stays settled only after the last round. */
export function phaseOf({ sides: [first, second] }: GwentState): RoundPhase {
  if (first.passed && second.passed) return settled;
  return first.passed || second.passed ? playingOn : alternating;
}
