import { does } from '../cast.js';
import type { Narrator } from '../narrator.js';
import { describeMove, fieldsInWords } from './words.js';

/** Tells a game that has no narrator of its own, from its moves and options alone. */
export const plainNarrator: Narrator = {
  tell({ type, data }, cast) {
    if (type !== 'MoveMade') return null;
    const move = data.move ?? null;
    const mover = does(cast, data.seat, 'move');
    return move === null ? `${mover}, unseen.` : `${mover}: ${describeMove(move)}.`;
  },
  terms: fieldsInWords,
};
