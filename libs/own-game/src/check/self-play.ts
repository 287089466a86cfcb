import { BrokenRule } from '../broken-rule.js';
import type { GameDefinition } from '../definition.js';
import { MOST_MOVES } from '../limits.js';
import { checkEndings } from './endings.js';
import { checkLeaks } from './leaks/check-leaks.js';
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
  if (definition.isFair) subject.record(() => subject.rules.isFair(options)).again();
  const end = witness.seconds() + plan.seconds;
  const inTime = (): boolean => witness.seconds() < end;
  let mostMoves = plan.brief ? OPENING_MOVES : MOST_MOVES;
  let first: Trial | undefined;
  let [matches, moves] = [0, 0];
  while (matches < plan.matches && inTime()) {
    const trial = new Trial(subject, options, seedOf(plan, matches), matches === 0);
    matches += 1;
    try {
      trial.play(({ movesMade }) => inTime() && movesMade < mostMoves, !plan.brief);
      trial.revisit();
      first ??= trial;
    } catch (error) {
      if (!(plan.brief && failsOnlyItsMove(error) && trial.hasStarted)) throw error;
      witness.survived(error);
    }
    moves += trial.moves.length;
    if (trial.moves.length === MOST_MOVES) mostMoves = ENOUGH_MOVES;
  }
  const notes = checkLeaks(subject, options, plan);
  if (plan.brief) return { matches, moves, notes, overlong: [] };
  // What a module keeps for itself may take many matches to show.
  first?.revisit();
  return { matches, moves, notes, overlong: checkEndings(subject, options, plan) };
}

const failsOnlyItsMove = (error: unknown): error is Mistake =>
  error instanceof Mistake && (error.kind === 'slow' || !(error.cause instanceof BrokenRule));
