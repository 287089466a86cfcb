import type { Made } from '#own-game';
import type { Finding } from './check-game.js';

const MOST_LISTED = 20;

/** A mistake for its author: where it is, the rule that it breaks, the remedy, and the way there. */
export function reportOf({ kind, account, place, seed, moves }: Finding): string[] {
  const lines = [`${place ?? ''}: ${account[0] ?? ''}`, ...account.slice(1)];
  if (seed === null) return lines;
  const heading = moves.length === 0 ? 'Moves: none; this is the first position.' : 'Moves:';
  // The same moves over and over say nothing.
  const listed = kind === 'endless' ? moves.slice(0, MOST_LISTED) : moves;
  const more = listed.length < moves.length ? [`  and ${moves.length - listed.length} more`] : [];
  return [...lines, `Seed: ${seed}`, heading, ...listed.map(lineOf), ...more];
}

function lineOf({ seat, move }: Made, index: number): string {
  return `  ${index + 1}. seat ${seat}: ${JSON.stringify(move)}`;
}
