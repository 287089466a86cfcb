import type { Schemas } from '#client';
import type { Cast } from '../cast.js';
import { titleOf } from '../gwent/events.js';
import { printable } from '../printable.js';
import { inFull } from './cards.js';
import { placeOf } from './places.js';

type Moved = Extract<Schemas['GwentFullEvent'], { type: 'CardMoved' }>['data'];

/** It is told by where the card went, so a new effect that moves cards needs no words here. */
export function cardMoved({ card, from, to, cause }: Moved, cast: Cast): string {
  const why = titleOf(cause);
  const [what, name] = card ? [inFull(card), printable(card.name)] : ['a card', 'A card'];
  const [source, target] = [placeOf(from, cast), placeOf(to, cast)];
  if (from.zone === 'nowhere' && to.zone === 'discard') return `${name} goes to ${target}.`;
  if (from.zone === 'nowhere') return `${why} brings ${what} to ${target}.`;
  if (to.zone === 'nowhere') return `${why} takes ${what} from ${source}, and it vanishes.`;
  if (to.zone === 'discard') {
    if (from.zone === 'row') return `${why} destroys ${what} in ${source}.`;
    if (from.zone === 'weather') return `${name} leaves the weather for ${target}.`;
    return `${why} discards ${what} from ${source}.`;
  }
  if (to.zone === 'row' && from.zone === 'discard') {
    return `${why} revives ${what} in ${target}.`;
  }
  const called = to.zone === 'weather' || (to.zone === 'row' && from.zone !== 'row');
  return `${why} ${called ? 'calls' : 'moves'} ${what} from ${source} to ${target}.`;
}
