import type { Chance, Move, Seat } from '../../definition.js';
import { firstPosition, type Made, nextPosition, type Position } from '../../position.js';
import type { Rules } from '../../rules.js';
import { Course } from '../course.js';
import { type CheckPlan, Mistake, seedOf } from '../plan.js';
import { type Subject, viewersAt } from '../subject.js';

/** At least so many matches are played, and more while they have fewer moves in all than this. */
const ENOUGH = { matches: 6, moves: 100 };
const MOST_MATCHES = 40;
const MOST_MOVES = { brief: 40, full: 150 };
/** For playing, and as long again for each of the looks at what was played. */
const SECONDS = { brief: 0.5, full: 1.5 };

/** One move of a match that was played. */
export interface Step extends Made {
  readonly course: Course;
  readonly before: Position;
  readonly after: Position;
  /** Where the move stands among the legal ones. */
  readonly choice: number;
  readonly drewLuck: boolean;
}

/** A move that was not made, and where it would have led. */
export interface Alternative {
  readonly move: Move;
  readonly state: unknown;
}

/**
 * Matches in which every move is evenly random, so that whatever a seat can choose does vary, and
 * the means to ask what would have happened otherwise.
 */
export class Playouts {
  readonly rules: Rules;
  readonly viewers: readonly (Seat | null)[];
  readonly steps: Step[] = [];
  private readonly extent: 'brief' | 'full';
  /** The step that the monitor last heard of. */
  private at?: Step;

  constructor(
    readonly subject: Subject,
    private readonly options: unknown,
    plan: CheckPlan,
    /** Of the usual time. */
    private readonly share: number,
  ) {
    this.viewers = viewersAt(subject.seats);
    this.rules = subject.rules;
    this.extent = plan.brief ? 'brief' : 'full';
    const inTime = this.timer();
    for (let index = 0; index < MOST_MATCHES && inTime(); index++) {
      if (index >= ENOUGH.matches * share && this.steps.length >= ENOUGH.moves) break;
      try {
        this.play(new Course(seedOf(plan, index)), inTime);
      } catch (error) {
        // At start-up the trials have already decided which faults stop a server.
        if (!plan.brief || !(error instanceof Mistake)) throw error;
      }
    }
  }

  /** Gives a test of whether there is time left for one part of the check. */
  timer(): () => boolean {
    const { monitor } = this.subject;
    const end = monitor.seconds() + SECONDS[this.extent] * this.share;
    return () => monitor.seconds() < end;
  }

  /** What a seat would be offered in some state, in place of that of a position in a match. */
  legalMoves(
    course: Course,
    position: Position,
    seat: Seat,
    state = position.state,
  ): readonly Move[] {
    return this.rules.legalMoves(state, seat, course.examples(position, seat));
  }

  /** What the same choice, or another, would have come to from another state. */
  replay(step: Step, state: unknown, choice = step.choice): Alternative | undefined {
    return this.attempt(step, () => {
      const move = this.legalMoves(step.course, step.before, step.seat, state)[choice];
      const luck = step.course.luck(`move/${step.after.movesMade}`);
      return move && { move, state: this.rules.play(state, step.seat, move, luck) };
    });
  }

  /** What some of the seat's other moves would have come to. */
  alternativesTo(step: Step, most: number): Alternative[] {
    const { before, seat, choice } = step;
    const count = this.attempt(step, () => this.legalMoves(step.course, before, seat).length) ?? 0;
    const others = Array.from({ length: count }, (_, n) => n).filter((n) => n !== choice);
    return spread(others, most).flatMap((other) => this.replay(step, before.state, other) ?? []);
  }

  /** The first state of a step's match, with other luck. */
  setUpAgain(step: Step): unknown {
    return this.attempt(step, () =>
      this.rules.setUp(this.options, otherLuck(step), this.subject.seats),
    );
  }

  /** The state after a step, with other luck. */
  playAgain(step: Step): unknown {
    const { before, seat, move } = step;
    return this.attempt(step, () => this.rules.play(before.state, seat, move, otherLuck(step)));
  }

  /** A game owes no answer about a state that it did not make, so a failure is only undefined. */
  attempt<T>(step: Step, calls: () => T): T | undefined {
    this.pointTo(step);
    try {
      return calls();
    } catch (error) {
      if (error instanceof Mistake) return undefined;
      throw error;
    }
  }

  /** Tells the monitor the way to the position before a step, for its report. */
  pointTo(step: Step): void {
    if (this.at === step) return;
    this.at = step;
    const way = this.steps.filter(({ course }) => course === step.course);
    const moves = way.slice(0, step.before.movesMade).map(({ seat, move }) => ({ seat, move }));
    this.subject.monitor.match(step.course.seed);
    this.subject.monitor.moves(0, moves);
  }

  private play(course: Course, inTime: () => boolean): void {
    const { rules, monitor } = this.subject;
    monitor.match(course.seed);
    const choices = course.luck('check/leaks');
    let before = firstPosition(
      rules,
      { options: this.options, teams: this.subject.teams },
      course.luck('set-up'),
    );
    while (!before.result && before.movesMade < MOST_MOVES[this.extent] && inTime()) {
      const seat = choices.pick(before.toMove);
      const legal = this.legalMoves(course, before, seat);
      if (legal.length === 0) return;
      const move = choices.pick(legal);
      monitor.moves(before.movesMade, [{ seat, move }]);
      const luck = noticed(course.luck(`move/${before.movesMade + 1}`));
      const after = nextPosition(rules, before, { seat, move }, luck.chance);
      const choice = legal.indexOf(move);
      this.steps.push({ course, before, after, seat, move, choice, drewLuck: luck.wasDrawn() });
      before = after;
    }
  }
}

/** The same luck, with a way to ask whether any of it was drawn. */
function noticed(luck: Chance): { chance: Chance; wasDrawn: () => boolean } {
  let wasDrawn = false;
  const noting = <T>(drawn: T): T => {
    wasDrawn = true;
    return drawn;
  };
  const chance: Chance = {
    int: (n) => noting(luck.int(n)),
    pick: (items) => noting(luck.pick(items)),
    shuffle: (items) => noting(luck.shuffle(items)),
  };
  return { chance, wasDrawn: () => wasDrawn };
}

const otherLuck = ({ course, before }: Step): Chance =>
  course.luck(`check/other/${before.movesMade}`);

/** At most so many items, from all over a list, and its first among them. */
export function spread<T>(items: readonly T[], most: number): T[] {
  const share = (index: number): number => Math.floor((index * most) / items.length);
  return items.filter((_, index) => most > 0 && share(index) > share(index - 1));
}
