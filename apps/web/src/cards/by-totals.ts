import type { MatchOf } from 'gemfall/client';
import { betweenRounds, type Presenter } from '../presenter/presenter.js';

type Scoring = Pick<
  Presenter<MatchOf<'gwent' | 'gwent-full'>>,
  'pacing' | 'round' | 'scores' | 'totals'
>;

/** The part of a presenter that follows from rounds won by the higher total. */
export const byTotals: Scoring = {
  pacing: { resultIn: betweenRounds, resultMs: 3000, waitsForPlayer: true },
  // The redraw has no round of its own, and reads as the start of the first.
  round: ({ state }) => (state ? Math.max(state.round, 1) : undefined),
  scores: ({ state }) =>
    state?.rounds.map(({ winner, totals }) => ({ winner, bySeat: totals })) ?? [],
  async totals(_, then) {
    const { state } = await then();
    return [state?.sides[0].total ?? 0, state?.sides[1].total ?? 0];
  },
};
