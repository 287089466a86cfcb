import type { StandardSchemaV1 } from '@standard-schema/spec';
import { pathOf } from '../answers.js';
import { BrokenRule } from '../broken-rule.js';
import { catalogueOf } from '../catalogue.js';
import type { GameDefinition } from '../definition.js';
import { MOST_MOVES } from '../limits.js';
import { checkEndings } from './endings.js';
import { checkLeaks } from './leaks/check-leaks.js';
import { type CheckPlan, type CheckTotals, Mistake, type Monitor, seedOf } from './plan.js';
import { Subject } from './subject.js';
import { Trial } from './trial.js';

const OPENING_MOVES = 40;
/** Once a match has reached the limit, the others are left after so many. */
const ENOUGH_MOVES = 300;

/** Plays a game against itself, and throws the first `Mistake` that shows. */
export function selfPlay(
  definition: GameDefinition,
  plan: CheckPlan,
  monitor: Monitor,
): CheckTotals {
  const subject = new Subject(definition, monitor);
  const options = optionsOf(subject, plan);
  if (definition.isFair) subject.record(() => subject.rules.isFair(options)).again();
  const end = monitor.seconds() + plan.seconds;
  const inTime = (): boolean => monitor.seconds() < end;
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
      monitor.survived(error);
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

/** The plan's options, as `setUp` gets them. */
export function optionsOf(subject: Subject, { options, brief }: CheckPlan): unknown {
  const checked = validated(subject, options);
  if (checked.issues) {
    const which = Object.keys(options).length > 0 ? 'the options given' : 'a match with no options';
    throw refusing(which, checked, 'Give each a valid default, or check with --option name=value.');
  }
  // Some libraries fill in a default without a look at it, and then refuse it from a player.
  const described = catalogueOf(subject.bare).options as Record<string, { default?: unknown }>;
  for (const [name, { default: value }] of brief ? [] : Object.entries(described)) {
    if (value === undefined || name in options) continue;
    const again = validated(subject, { ...options, [name]: value });
    if (again.issues) throw refusing('its own default', again, 'Make the default a valid value.');
  }
  return checked.value;
}

function validated({ rules, monitor }: Subject, input: object): StandardSchemaV1.Result<unknown> {
  try {
    return monitor.watch('options', () => rules.options(input));
  } catch (error) {
    throw error instanceof Mistake ? error : new Mistake('options', error);
  }
}

function refusing(
  what: string,
  { issues }: StandardSchemaV1.FailureResult,
  remedy: string,
): Mistake {
  const faults = issues.map(
    (issue) => `${pathOf(issue).map(String).join('.') || 'options'}: ${issue.message}`,
  );
  const rule = new BrokenRule(`It refuses ${what} (${faults.join('; ')}). ${remedy}`);
  return new Mistake('options', rule, 'options');
}
