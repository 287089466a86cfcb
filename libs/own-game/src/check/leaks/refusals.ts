// A refusal is free, so a player can ask `refuse` about any move, as often as they like.
import { type Admitted, admit, wordsIn } from '../../admit.js';
import { sketch } from '../../broken-rule.js';
import { catalogueOf } from '../../catalogue.js';
import type { Move } from '../../definition.js';
import { moveKey } from '../../moves.js';
import { exercise, nextPosition } from '../../position.js';
import { type CheckPlan, failsOnlyItsMove } from '../plan.js';
import { type Playouts, spread, type Step } from './playouts.js';
import { Probes } from './probes.js';

/** The opening has the most secrets. */
const STEPS = { first: 4, later: 7 };
/** One made-up state could have the real secret by chance. */
const IMAGINED = 3;
/** Of the moves that pass at one step, so many are also played. */
const PLAYED = 2;

const KEEP_TO_THE_VIEW =
  'A refusal is free and is not logged, so a player could try moves until they knew the secret. Let refuse look only at what the seat sees: a wrong guess is a legal move, which play answers. If the seat may know what it looks at, show that in view, and have imagine keep it.';

/**
 * Sends moves that are no examples. `refuse` has to cope with each, and to answer alike in the real
 * state and in those that the seat imagines. A probe depends only on its own match, so that match's
 * seed repeats it.
 */
export function checkRefusals(playouts: Playouts, { brief }: CheckPlan): void {
  const { subject, steps } = playouts;
  const { moveSchema } = catalogueOf(subject.bare);
  const inTime = playouts.timer();
  try {
    for (const course of new Set(steps.map((step) => step.course))) {
      const match = steps.filter((step) => step.course === course);
      const elsewhere = match.map(({ move }) => move);
      const later = spread(match.slice(STEPS.first), STEPS.later);
      for (const step of [...match.slice(0, STEPS.first), ...later]) {
        if (!inTime()) return;
        probe(playouts, step, { moveSchema, elsewhere });
      }
    }
  } catch (error) {
    if (!(brief && failsOnlyItsMove(error))) throw error;
    subject.monitor.survived(error);
  }
}

function probe(
  playouts: Playouts,
  step: Step,
  { moveSchema, elsewhere }: { readonly moveSchema: unknown; readonly elsewhere: readonly Move[] },
): void {
  const { rules, subject } = playouts;
  const { course, before, seat } = step;
  const { state, movesMade } = before;
  playouts.pointTo(step);
  const luck = course.luck(`check/refusals/${movesMade}`);
  const imagined = Array.from({ length: rules.definition.imagine ? IMAGINED : 0 }, () =>
    rules.imagine(rules.view(state, seat), seat, luck),
  );
  const examples = [state, ...imagined].flatMap(
    (its) => playouts.attempt(step, () => rules.legalMoves(its, seat, luck)) ?? [],
  );

  let played = 0;
  for (const sent of new Probes(
    { state, imagined, examples, elsewhere, moveSchema },
    luck,
  ).moves()) {
    const made = { seat, move: sent };
    subject.monitor.moves(movesMade, [made]);
    const { value: real, again } = subject.record(() => admit(rules, state, made, () => []));
    again();
    // The schema has turned it down, and knows no state.
    if (!('move' in real) && real.faults) continue;
    for (const its of imagined) {
      const madeUp = playouts.attempt(step, () => admit(rules, its, made, () => []));
      if (madeUp && verdictOf(madeUp) === verdictOf(real)) continue;
      throw rules.broken(
        'refuse',
        `It depends on what seat ${seat} cannot see. Sent ${sketch(sent)}, it ${verdictOf(real)} in the real state, but ${madeUp ? verdictOf(madeUp) : 'fails'} in one that imagine made up from the same view. ${KEEP_TO_THE_VIEW}`,
      );
    }
    if (!('move' in real) || played === PLAYED) continue;
    if (examples.some((example) => moveKey(example) === moveKey(real.move))) continue;
    played += 1;
    const legal = { seat, move: real.move };
    const after = nextPosition(rules, before, legal, course.luck(`move/${movesMade + 1}`));
    exercise(rules, after, course.examples, legal);
  }
  subject.monitor.moves(movesMade, []);
}

function verdictOf(admitted: Admitted): string {
  return 'move' in admitted ? 'allows it' : `says ${JSON.stringify(wordsIn(admitted))}`;
}
