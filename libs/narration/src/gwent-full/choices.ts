import type { Schemas } from '#client';
import type { Cast } from '../cast.js';
import { placeOf } from './places.js';

type Choice = Extract<Schemas['GwentFullEvent'], { type: 'ChoiceAsked' }>['data'];

/** What is to be chosen, and what for: "a unit from your discard pile to play". */
export function choiceOf(
  { seat, reason, from }: Pick<Choice, 'seat' | 'reason' | 'from'>,
  cast: Cast,
): string {
  const place = placeOf(from, cast, seat);
  switch (reason) {
    case 'medic':
      return `a unit from ${place} to play`;
    case 'recover':
    case 'plunder':
      return `a unit from ${place} to take`;
    case 'call-weather':
      return `a weather card from ${place} to play`;
    case 'trade':
      return `a card from ${place} to ${from.zone === 'hand' ? 'discard' : 'take'}`;
    default:
      return `a card from ${place}`;
  }
}
