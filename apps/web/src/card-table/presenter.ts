import { betweenRounds, type Presenter } from '../presenter/presenter.js';
import { CardTable } from './card-table.js';
import { HowToPlay } from './how-to-play.js';
import type { CardMatch } from './table.js';

/** The part of a presenter that both kinds of Gwent share. */
export const atCardTable: Omit<Presenter<CardMatch>, 'narrator'> = {
  Table: CardTable,
  fillsScreen: true,
  HowToPlay,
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
