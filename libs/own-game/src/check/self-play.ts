import { BrokenRule } from '../broken-rule.js';
import type { GameDefinition } from '../definition.js';
import { MOST_MOVES } from '../limits.js';
import { checkEndings } from './endings.js';
import { optionsOf } from './options.js';
import { Mistake, type Plan, seedOf, type Tally, type Witness } from './plan.js';
import { Subject } from './subject.js';
import { Trial } from './trial.js';

const OPENING_MOVES = 40;
/** Once a match has reached the limit, the others are left after so many. */
const ENOUGH_MOVES = 300;

/** Plays a game against itself, and throws the first `Mistake` that shows. */
export function selfPlay(definition: GameDefinition, plan: Plan, witness: Witness): Tally {
  const subject = new Subject(definition, witness);
  const options = optionsOf(subject, plan);
  const end = witness.seconds() + plan.seconds;
  const inTime = (): boolean => witness.seconds() < end;
  let mostMoves = plan.brief ? OPENING_MOVES : MOST_MOVES;
  let first: Trial | undefined;
  let [matches, moves] = [0, 0];
  while (matches < plan.matches && inTime()) {
    const trial = new Trial(subject, options, seedOf(plan, matches++));
    try {
      trial.play(({ movesMade }) => inTime() && movesMade < mostMoves, !plan.brief);
      trial.revisit();
      first ??= trial;
    } catch (error) {
      if (!(plan.brief && isThrow(error) && trial.hasStarted)) throw error;
      witness.survived(error);
    }
    moves += trial.moves.length;
    if (trial.moves.length === MOST_MOVES) mostMoves = ENOUGH_MOVES;
  }
  if (plan.brief) return { matches, moves, overlong: [] };
  // What a module keeps for itself may take many matches to show.
  first?.revisit();
  return { matches, moves, overlong: checkEndings(subject, options, plan) };
}

const isThrow = (error: unknown): error is Mistake =>
  error instanceof Mistake && !(error.cause instanceof BrokenRule);
