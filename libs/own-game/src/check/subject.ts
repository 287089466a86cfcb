import { ownTeams } from '#ranking';
import { BrokenRule } from '../broken-rule.js';
import {
  type GameDefinition,
  METHODS,
  plainCopyOf,
  type Seat,
  seatRangeIn,
} from '../definition.js';
import { requiringOpen } from '../requiring-open.js';
import { Rules } from '../rules.js';
import { Mistake, type Monitor } from './plan.js';

const TWO_ANSWERS =
  'It gave two answers to the same question, so it depends on something outside the state, such as a variable of the module. Keep all that changes in the state, and take all luck from chance.';

/** Each seat, and a spectator. */
export const viewersAt = (seats: number): (Seat | null)[] => [...ownTeams(seats), null];

/** The game that is being checked. Each call is watched, and can be held to its earlier answer. */
export class Subject {
  /** With no checks on its answers, and so many times quicker than `rules`. */
  readonly bare: GameDefinition;
  readonly rules: Rules;
  private hear?: (answer: string) => void;

  constructor(
    definition: GameDefinition,
    readonly monitor: Monitor,
    readonly seats = seatRangeIn(definition).min,
  ) {
    const game = plainCopyOf(requiringOpen(definition));
    const watched = METHODS.flatMap((member): [string, unknown][] => {
      const method = Reflect.get(game, member) as (() => unknown) | undefined;
      if (!method) return [];
      const call = (...args: unknown[]): unknown =>
        this.watch(member, (): unknown => Reflect.apply(method, game, args));
      return [[member, call]];
    });
    const schema = game.moveSchema?.['~standard'];
    const moveSchema: GameDefinition['moveSchema'] = schema && {
      '~standard': {
        ...schema,
        validate: (move) => this.watch('moveSchema', () => schema.validate(move)),
      },
    };
    this.bare = { ...game, ...Object.fromEntries(watched), moveSchema };
    this.rules = new Rules(this.bare, (member, cause) =>
      cause instanceof Mistake ? cause : new Mistake(member, cause),
    );
  }

  get teams(): readonly number[] {
    return this.rules.teams(this.seats);
  }

  /** Does some calls. `again` repeats them at any later time, and throws if an answer differs. */
  record<T>(calls: () => T): { value: T; again: () => void } {
    const answers: string[] = [];
    const value = this.listen((answer) => answers.push(answer), calls);
    const again = (): void => {
      let index = 0;
      this.listen((answer) => {
        if (answer !== answers[index++]) throw new BrokenRule(TWO_ANSWERS);
      }, calls);
    };
    return { value, again };
  }

  private watch<T>(member: string, call: () => T): T {
    const answer = this.monitor.watch(member, call);
    this.hear?.(textOf(answer));
    return answer;
  }

  private listen<T>(hear: (answer: string) => void, calls: () => T): T {
    this.hear = hear;
    try {
      return calls();
    } finally {
      this.hear = undefined;
    }
  }
}

function textOf(answer: unknown): string {
  try {
    return JSON.stringify(answer);
  } catch {
    // `Rules` is about to say why it is not JSON.
    return '';
  }
}
