import type { Plan } from '../plan.js';
import type { Subject } from '../subject.js';
import { pilesIn } from './piles.js';
import { Playouts } from './playouts.js';
import { checkShownMoves } from './shown-moves.js';
import { checkShownPiles } from './shown-piles.js';

/** Throws a `Mistake` for a view that shows an undealt pile, and gives notes on what may be a leak. */
export function checkLeaks(subject: Subject, options: unknown, plan: Plan): string[] {
  if (!subject.bare.view) return [];
  const playouts = new Playouts(subject, options, plan);
  const piles = pilesIn(playouts);
  return [...checkShownPiles(playouts, piles), ...checkShownMoves(playouts, piles)];
}
