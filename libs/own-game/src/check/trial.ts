import { ownTeams } from '#ranking';
import { moveKey } from '../moves.js';
import {
  exercise,
  firstPosition,
  type Made,
  nextPosition,
  type Position,
  seatsIn,
} from '../position.js';
import type { Rules } from '../rules.js';
import { Course } from './course.js';
import { checkImagined } from './imagined.js';
import { checkListed, checkWords } from './move-checks.js';
import type { Sample } from './plan.js';
import type { Subject } from './subject.js';

/** Besides one for each move of the match. */
const BRANCHES = 60;
/** The first so many steps are done again after the match, and then one in so many. */
const REVISITED = 30;

/** One match, in which all that the server would ask is asked at each step, and asked twice. */
export class Trial {
  readonly moves: Made[] = [];
  private readonly course: Course;
  private readonly steps: (() => void)[] = [];
  private readonly tried = new Set<string>();
  private branches = 0;

  constructor(
    private readonly subject: Subject,
    private readonly options: unknown,
    seed: string,
    private readonly isSampled = false,
  ) {
    this.course = new Course(seed);
  }

  /** True once its first position has shown no mistake. */
  get hasStarted(): boolean {
    return this.steps.length > 0;
  }

  /** Plays to the end, or while `goesOn`. It throws the first `Mistake`. */
  play(goesOn: (position: Position) => boolean, withBranches: boolean): void {
    const { rules, monitor } = this.subject;
    monitor.match(this.course.seed);
    let position = this.twice(() => {
      monitor.moves(0, []);
      const first = firstPosition(
        rules,
        { options: this.options, teams: this.subject.teams },
        this.course.luck('set-up'),
      );
      exercise(rules, first, this.course.examples);
      return this.imagined(first);
    });
    while (!position.result && goesOn(position)) {
      const before = position;
      if (this.isSampled && before.movesMade === 0) this.sample(before);
      if (withBranches) this.branchFrom(before);
      const { made, after } = this.twice(() => this.step(before));
      this.moves.push(made);
      position = after;
    }
  }

  /** A server plays many matches at once, so setting up another must change nothing in this one. */
  revisit(): void {
    const { rules, monitor } = this.subject;
    monitor.match(this.course.seed);
    rules.setUp(this.options, this.course.luck('check/another'), this.subject.seats);
    monitor.moves(0, this.moves);
    for (const again of this.steps.toReversed()) again();
  }

  private twice<T>(calls: () => T): T {
    const { value, again } = this.subject.record(calls);
    again();
    const depth = this.moves.length;
    if (depth < REVISITED || depth % REVISITED === 0) this.steps.push(again);
    return value;
  }

  private sample(first: Position): void {
    const { rules, monitor } = this.subject;
    const made = this.choose(first);
    monitor.sampled(sampleOf(rules, made, this.after(first, made)));
  }

  private step(before: Position): { made: Made; after: Position } {
    const { rules, monitor } = this.subject;
    const made = this.choose(before);
    const after = monitor.watchMove(() => {
      // The server asks this of every move, so it counts towards the move's time.
      rules.legalMoves(before.state, made.seat, this.course.examples(before, made.seat));
      return this.exercised(before, made);
    });
    checkListed(rules, made.move);
    checkWords(rules, made, seatsIn(after));
    return { made, after: this.imagined(after) };
  }

  private choose(before: Position): Made {
    const { rules, monitor } = this.subject;
    monitor.moves(before.movesMade, []);
    return this.course.choose(
      before.movesMade,
      before.toMove,
      (seat) => rules.legalMoves(before.state, seat, this.course.examples(before, seat)),
      (candidate) => this.after(before, candidate).result !== null,
    );
  }

  /** Looks one move down the lines that this match has not had yet, new types first. */
  private branchFrom(before: Position): void {
    for (const seat of before.toMove) {
      const legal = this.subject.rules.legalMoves(
        before.state,
        seat,
        this.course.examples(before, seat),
      );
      const newTypes = legal.filter(({ type }) => !this.tried.has(type) && this.tried.add(type));
      const start = this.course.luck(`check/branch/${before.movesMade}`).int(legal.length);
      for (const move of [...newTypes, ...legal.slice(start), ...legal.slice(0, start)]) {
        if (this.branches >= BRANCHES + before.movesMade) return;
        const key = `${seat} ${moveKey(move)}`;
        if (this.tried.has(key)) continue;
        this.tried.add(key);
        this.branches += 1;
        this.imagined(this.subject.monitor.watchMove(() => this.exercised(before, { seat, move })));
      }
    }
  }

  private after(before: Position, made: Made): Position {
    this.subject.monitor.moves(before.movesMade, [made]);
    const luck = this.course.luck(`move/${before.movesMade + 1}`);
    return nextPosition(this.subject.rules, before, made, luck);
  }

  private exercised(before: Position, made: Made): Position {
    const position = this.after(before, made);
    exercise(this.subject.rules, position, this.course.examples, made);
    return position;
  }

  private imagined(position: Position): Position {
    const { rules, bare } = this.subject;
    for (const seat of bare.imagine ? position.toMove : []) {
      const luck = this.course.luck(`check/imagine/${position.movesMade}`);
      checkImagined(rules, position, seat, { luck, examples: this.course.examples });
    }
    return position;
  }
}

function sampleOf(rules: Rules, { seat, move }: Made, after: Position): Sample {
  const { teams = ownTeams(seatsIn(after)) } = after;
  const opponent = teams.findIndex((team) => team !== teams[seat]);
  const mate = teams.findIndex((team, other) => team === teams[seat] && other !== seat);
  const sights = [opponent, mate, null]
    .filter((viewer) => viewer !== -1)
    .map((viewer) => {
      const shown = rules.showMove(move, seat, viewer);
      return {
        viewer,
        isTeamMate: viewer === mate,
        move: shown,
        words: shown === null ? '' : rules.describeMove(shown),
        view: rules.view(after.state, viewer),
      };
    });
  return { seat, move, sights };
}
