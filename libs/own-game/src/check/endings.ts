import { BrokenRule } from '../broken-rule.js';
import { MOST_MOVES } from '../limits.js';
import { flawIn, frozen } from '../plain-json.js';
import type { Made } from '../position.js';
import { Course } from './course.js';
import { type CheckPlan, Mistake, seedOf } from './plan.js';
import type { Subject } from './subject.js';
import { Trial } from './trial.js';

/** So many matches are played, however late, before one that is too long counts against a game. */
const FEWEST_MATCHES = 5;
const MOST_OVERLONG = 8;

/**
 * Plays quickly, to see whether matches end, and gives the seeds of those that reach the limit.
 * That is no mistake in a game of long matches. It is one if no match ends, or if all others are
 * short and this one is still not over at four times the limit. It takes a `share` of the plan's time,
 * unless it needs more to tell.
 */
export function checkEndings(
  subject: Subject,
  options: unknown,
  plan: CheckPlan,
  share: number,
): string[] {
  const { monitor } = subject;
  const end = monitor.seconds() + (plan.seconds * share) / 2;
  const overlong: string[] = [];
  let longest = 0;
  for (let index = 0; index < plan.matches && overlong.length < MOST_OVERLONG; index++) {
    const isOpen = overlong.length > 0 && longest === 0 && index < FEWEST_MATCHES;
    const isLate = (): boolean => monitor.seconds() > end + (isOpen ? 3 : share) * plan.seconds;
    if (monitor.seconds() > end && !isOpen) break;
    const seed = seedOf(plan, index);
    try {
      const { moves, ended } = race(subject, options, seed, MOST_MOVES, isLate);
      if (ended) longest = Math.max(longest, moves.length);
      else if (moves.length === MOST_MOVES) overlong.push(seed);
    } catch (error) {
      if (error instanceof Mistake && error.kind === 'slow') throw error;
      // The same match, played with care, says what went wrong.
      new Trial(subject, options, seed).play(() => true, false);
    }
  }

  const [seed] = overlong;
  if (seed === undefined || longest > MOST_MOVES / 10) return overlong;
  // This also leaves the monitor at the match that is reported.
  if (endsAtLast(subject, options, seed) && longest > 0) return overlong;
  const others = longest > 0 ? `others end within ${longest}` : 'none that was tried has ended';
  const rule = `A match never ends: this one has no result after ${MOST_MOVES} moves, and ${others}. Make every line of play end: declare a draw when nobody can win, or count the moves in the state.`;
  throw new Mistake('result', new BrokenRule(rule), 'endless');
}

function endsAtLast(subject: Subject, options: unknown, seed: string): boolean {
  const end = subject.monitor.seconds() + 2;
  try {
    return race(subject, options, seed, 4 * MOST_MOVES, () => subject.monitor.seconds() > end)
      .ended;
  } catch {
    // No server goes past the limit, so a game owes nothing there.
    return false;
  }
}

/** A state may grow with every move, so after so many a race no longer looks at it. */
const GUARDED_MOVES = 1000;

/** The match that a `Trial` would play, with only the cheapest of its checks. */
function race(
  { bare: game, rules, monitor, seats }: Subject,
  options: unknown,
  seed: string,
  mostMoves: number,
  isLate: () => boolean,
): { moves: Made[]; ended: boolean } {
  const course = new Course(seed);
  const moves: Made[] = [];
  monitor.match(seed);
  let state = game.setUp(options, course.luck('set-up'), seats);
  const after = (made: Made): unknown => {
    monitor.moves(moves.length, [made]);
    return game.play(state, made.seat, made.move, course.luck(`move/${moves.length + 1}`));
  };
  while (game.result(state) === null) {
    if (moves.length < GUARDED_MOVES && flawIn(frozen(state))) throw new BrokenRule('Not JSON.');
    if (moves.length === mostMoves || isLate()) return { moves, ended: false };
    const made = course.choose(
      moves.length,
      game.toMove(state),
      (seat) => game.legalMoves(state, seat, course.examples({ movesMade: moves.length }, seat)),
      (candidate) => game.result(after(candidate)) !== null,
    );
    state = after(made);
    moves.push(made);
  }
  // The careful matches may have had no time to reach a result.
  rules.result(state, rules.teams(seats));
  return { moves, ended: true };
}
