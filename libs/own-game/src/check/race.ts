import { BrokenRule } from '../broken-rule.js';
import { flawIn, frozen } from '../plain-json.js';
import { Course } from './course.js';
import type { Made } from './plan.js';
import type { Subject } from './subject.js';

/** A state may grow with every move, so after so many a race no longer looks at it. */
const GUARDED_MOVES = 1000;

/** The match that a `Trial` would play, with only the cheapest of its checks. */
export function race(
  { bare: game, witness }: Subject,
  options: unknown,
  seed: string,
  mostMoves: number,
  isLate: () => boolean,
): { moves: Made[]; ended: boolean } {
  const course = new Course(seed);
  const moves: Made[] = [];
  witness.match(seed);
  let state = game.setUp(options, course.luck('set-up'));
  const after = (made: Made): unknown => {
    witness.moves(moves.length, [made]);
    return game.play(state, made.seat, made.move, course.luck(`move/${moves.length + 1}`));
  };
  while (game.result(state) === null) {
    if (moves.length < GUARDED_MOVES && flawIn(frozen(state))) throw new BrokenRule('Not JSON.');
    if (moves.length === mostMoves || isLate()) return { moves, ended: false };
    const made = course.choose(
      moves.length,
      game.toMove(state),
      (seat) => game.legalMoves(state, seat),
      (candidate) => game.result(after(candidate)) !== null,
    );
    state = after(made);
    moves.push(made);
  }
  return { moves, ended: true };
}
