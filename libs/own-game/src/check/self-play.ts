import type { StandardSchemaV1 } from '@standard-schema/spec';
import { pathOf } from '../answers.js';
import { BrokenRule } from '../broken-rule.js';
import { catalogueOf } from '../catalogue.js';
import { type GameDefinition, seatRangeIn } from '../definition.js';
import { MOST_MOVES } from '../limits.js';
import { checkEndings } from './endings.js';
import { checkLeaks } from './leaks/check-leaks.js';
import {
  type CheckPlan,
  type CheckTotals,
  failsOnlyItsMove,
  Mistake,
  type Monitor,
  seedOf,
} from './plan.js';
import { Subject } from './subject.js';
import { Trial } from './trial.js';

const OPENING_MOVES = 40;
/** Once a match has reached the limit, the others are left after so many. */
const ENOUGH_MOVES = 300;

const UNIMAGINED =
  'The game has refuse and a view but no imagine, so the check cannot show that refusals and examples keep its secrets. Add imagine(view, seat, chance), which also lets the computer search.';

/** Plays a game against itself at each number of seats, and throws the first `Mistake` that shows. */
export function selfPlay(
  definition: GameDefinition,
  plan: CheckPlan,
  monitor: Monitor,
): CheckTotals {
  const seats = seatRangeIn({ seats: plan.seats ?? definition.seats });
  const fewest = new Subject(definition, monitor, seats.min);
  const options = optionsOf(fewest, plan);
  if (definition.isFair) fewest.record(() => fewest.rules.isFair(options)).again();

  const counts = seats.max - seats.min + 1;
  const parts = Array.from({ length: counts }, (_, more) => {
    const subject = new Subject(definition, monitor, seats.min + more);
    monitor.seated(subject.seats);
    const { first, matches, moves } = playTrials(subject, options, plan, 1 / counts);
    // A leak takes long to prove, and most show at any table, so the smallest gets half of the time.
    const share = counts === 1 ? 1 : more === 0 ? 1 / 2 : 1 / 2 / (counts - 1);
    const notes = checkLeaks(subject, options, plan, share).map((note) =>
      counts > 1 ? `At a table of ${subject.seats}, ${note}` : note,
    );
    if (plan.brief) return { matches, moves, notes, overlong: [] };
    // What a module keeps for itself may take many matches to show.
    first?.revisit();
    const seeds = checkEndings(subject, options, plan, 1 / counts);
    return {
      matches,
      moves,
      notes,
      overlong: seeds.map((seed) => ({ seats: subject.seats, seed })),
    };
  });

  const isUnimagined = definition.refuse && definition.view && !definition.imagine;
  return {
    seats,
    matches: parts.reduce((sum, { matches }) => sum + matches, 0),
    moves: parts.reduce((sum, { moves }) => sum + moves, 0),
    overlong: parts.flatMap(({ overlong }) => overlong),
    notes: [
      // Those of the larger tables would say the same again.
      ...(parts.find(({ notes }) => notes.length > 0)?.notes ?? []),
      ...(isUnimagined ? [UNIMAGINED] : []),
    ],
  };
}

/** Takes a `share` of the plan's time, and makes one move however little that is. */
function playTrials(
  subject: Subject,
  options: unknown,
  plan: CheckPlan,
  share: number,
): { first: Trial | undefined; matches: number; moves: number } {
  const { monitor } = subject;
  const end = monitor.seconds() + plan.seconds * share;
  const inTime = (): boolean => monitor.seconds() < end;
  let mostMoves = plan.brief ? OPENING_MOVES : MOST_MOVES;
  let first: Trial | undefined;
  let [matches, moves] = [0, 0];
  do {
    const trial = new Trial(subject, options, seedOf(plan, matches), matches === 0);
    matches += 1;
    try {
      trial.play(
        ({ movesMade }) => movesMade === 0 || (inTime() && movesMade < mostMoves),
        !plan.brief,
      );
      trial.revisit();
      first ??= trial;
    } catch (error) {
      if (!(plan.brief && failsOnlyItsMove(error) && trial.hasStarted)) throw error;
      monitor.survived(error);
    }
    moves += trial.moves.length;
    if (trial.moves.length === MOST_MOVES) mostMoves = ENOUGH_MOVES;
  } while (matches < plan.matches && inTime());
  return { first, matches, moves };
}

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
