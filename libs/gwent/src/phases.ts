import type { Chance, Seat } from '#match';
import { endRound, type GwentDraft } from './rounds.js';
import type { GwentState } from './state.js';

/** State pattern: each phase of a round says who is to move, and what a pass leads to. */
export interface RoundPhase {
  toMove(state: GwentState): readonly Seat[];
  afterPass(draft: GwentDraft, chance: Chance): void;
}

/** Nobody has passed, so the seats alternate. A pass leaves the other seat playing on. */
const alternating: RoundPhase = {
  toMove: ({ turn }) => [turn],
  afterPass: () => undefined,
};

/** One seat has passed, and the other takes turn after turn. Its pass ends the round. */
const playingOn: RoundPhase = {
  toMove: ({ sides }) => [sides[0].passed ? 1 : 0],
  afterPass: endRound,
};

/** Both have passed. A state stays in this phase only after the last round. */
const settled: RoundPhase = {
  toMove: () => [],
  afterPass: () => undefined,
};

export function phaseOf({ sides: [first, second] }: GwentState): RoundPhase {
  if (first.passed && second.passed) return settled;
  return first.passed || second.passed ? playingOn : alternating;
}
