import { otherSeat, type Seat } from '#two-seats';
import { AGILE_ROWS, type Card } from './card.js';
import type { Way } from './effects/effect.js';
import { effectNamed } from './effects/registry.js';
import type { GwentFullState } from './state.js';

/** Every way in which a seat could play a card now. There is none for a decoy with no target. */
export function waysToPlay(state: GwentFullState, seat: Seat, card: Card): Way[] {
  const effects = card.effects.map(effectNamed);
  switch (card.type) {
    case 'unit': {
      const side = effects.some(({ changesSides }) => changesSides) ? otherSeat(seat) : seat;
      if (card.row !== 'agile') return [{ to: { zone: 'row', seat: side, row: card.row } }];
      return AGILE_ROWS.map((row) => ({ to: { zone: 'row', seat: side, row }, row }));
    }
    case 'weather':
      return [{ to: { zone: addsWeather(state, card) ? 'weather' : 'discard', seat } }];
    case 'special':
      return effects[0]?.ways?.(state, seat) ?? [{ to: { zone: 'discard', seat } }];
  }
}

function addsWeather({ weather }: GwentFullState, { effects }: Card): boolean {
  return effects.some(
    (name) =>
      effectNamed(name).strength && !weather.some(({ card }) => card.effects.includes(name)),
  );
}
