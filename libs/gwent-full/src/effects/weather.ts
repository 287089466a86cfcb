import type { Seat } from '#two-seats';
import type { Row } from '../card.js';
import { hasAbility } from '../state.js';
import { type Board, type Effect, STEP } from './effect.js';

export function badWeather(row: Row): Effect {
  return {
    description: `Lowers every ${row} unit to 1, on both sides, but no hero.`,
    on: ['weather'],
    kind: null,
    rows: [row],
    strength: {
      step: STEP.weather,
      once: true,
      reaches: (_source, _target, scene) => scene.row === row,
      change: (strength, _target, { state, seat }) =>
        hasAbility(state, seat, 'weatherproof') ? Math.ceil(strength / 2) : Math.min(strength, 1),
    },
  };
}

export const clearWeather: Effect = {
  description: 'Discards all weather.',
  on: ['weather'],
  kind: null,
  enters(board, { seat }) {
    discardWeather(board, seat);
  },
};

export function discardWeather(board: Board, seat: Seat): void {
  const cardIds = board.state.weather.map(({ card }) => card.id);
  board.record({ type: 'WeatherCleared', data: { seat, cardIds } });
}
