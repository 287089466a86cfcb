import type { MatchOf, Seat } from 'gemfall/client';
import { rpslsNarrator } from '#narration/rpsls';
import { betweenRounds, type Presenter } from '../../presenter/presenter.js';
import { RpslsTable } from './rpsls-table.js';
import './rpsls.css';

export const presenter: Presenter<MatchOf<'rpsls'>> = {
  narrator: rpslsNarrator,
  pitch: 'Both throw a shape at once. Each of the five beats two others.',
  Table: RpslsTable,
  pacing: { resultIn: betweenRounds, resultMs: 1200, waitsForPlayer: false },
  round: ({ state }) => state?.round,
  scores: ({ state }) =>
    state?.rounds.map(({ winner, shapes }) => ({ winner, bySeat: shapes })) ?? [],
  totals(log) {
    const wins = (seat: Seat): number =>
      log.filter(({ type, data }) => type === 'RoundEnded' && data.winner === seat).length;
    return Promise.resolve([wins(0), wins(1)]);
  },
  seenBy(seat, event) {
    const hidden = event.type === 'ShapeThrown' && event.data.seat !== seat;
    return hidden ? { ...event, data: { seat: event.data.seat } } : event;
  },
};
