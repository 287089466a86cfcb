import type { Chance, Move, Result, Seat } from './definition.js';
import { MOST_MOVES } from './limits.js';
import type { Rules } from './rules.js';

/** A game's state, with what follows from it. Plain JSON. */
export interface Position {
  readonly state: unknown;
  /** By both seats together. */
  readonly movesMade: number;
  /** Empty exactly when there is a result. */
  readonly toMove: readonly Seat[];
  readonly result: Result | null;
}

const VIEWERS = [0, 1, null] as const;

export function positionOf(rules: Rules, state: unknown, movesMade: number): Position {
  const result = rules.result(state) ?? (movesMade >= MOST_MOVES ? { winner: null } : null);
  const toMove = result ? [] : rules.toMove(state);
  if (result || toMove.length > 0) return { state, movesMade, toMove, result };
  throw rules.broken(
    'toMove',
    'Nobody is to move, and there is no result. Name a seat, or end the match in result: { winner: null } is a draw.',
  );
}

/** Takes the `value` that `rules.options` gave. */
export function firstPosition(rules: Rules, options: unknown, chance: Chance): Position {
  const position = positionOf(rules, rules.setUp(options, chance), 0);
  if (!position.result) return position;
  throw rules.broken(
    'result',
    'The match is over before its first move. Return null until it has been played out: { winner: null } is a draw.',
  );
}

/** The position after a legal move. */
export function nextPosition(
  rules: Rules,
  { state, movesMade }: Position,
  { seat, move }: { readonly seat: Seat; readonly move: Move },
  chance: Chance,
): Position {
  return positionOf(rules, rules.play(state, seat, move, chance), movesMade + 1);
}

/**
 * Asks all that any reader will ask about a position and the move that led to it. A fault then
 * fails the move, and not every later reading of a match that has been stored.
 */
export function exercise(
  rules: Rules,
  { state, toMove }: Position,
  made?: { readonly seat: Seat; readonly move: Move },
): void {
  for (const seat of toMove) {
    if (rules.legalMoves(state, seat).length > 0) continue;
    throw rules.broken(
      'legalMoves',
      `Seat ${seat} is to move, but has no legal move. Give it one, such as { type: 'pass' }, leave it out of toMove, or end the match in result.`,
    );
  }
  for (const viewer of rules.definition.view ? VIEWERS : [null]) {
    rules.draw(rules.view(state, viewer));
    if (made) rules.showMove(made.move, made.seat, viewer);
  }
}
