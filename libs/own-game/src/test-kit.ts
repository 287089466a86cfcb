import { stringify } from 'safe-stable-stringify';
import { type GameResult, ownTeams, ranksIn } from '#ranking';
import { admit, settledBySchema, wordsIn } from './admit.js';
import { asState, pathOf, RESULT_FIELDS } from './answers.js';
import { sketch } from './broken-rule.js';
import {
  type Chance,
  type GameDefinition,
  type Move,
  type Result,
  type Seat,
  seatRangeIn,
} from './definition.js';
import { moveKey } from './moves.js';
import {
  type ExampleChance,
  exercise,
  firstPosition,
  type Made,
  nextPosition,
  type Position,
  positionOf,
  seatsIn,
} from './position.js';
import { requiringOpen } from './requiring-open.js';
import { Rules } from './rules.js';

/** How many play. */
export interface Seats {
  /** The default is the game's fewest. */
  readonly seats?: number;
}

/** Begins a test from a state of your own making. */
export function given<State, M extends Move, View, Options>(
  game: GameDefinition<State, M, View, Options>,
  state: NoInfer<State>,
  { seats }: Seats = {},
): Scene<State, M, View> {
  const rules = rulesOf(game);
  const setting = { movesMade: 0, teams: teamsFor(rules, seats) };
  return new Scene(rules, positionOf(rules, asState(state), setting));
}

/** Begins a test where a match begins. */
export function givenStart<State, M extends Move, View, Options>(
  game: GameDefinition<State, M, View, Options>,
  { options = {}, chance = [], seats }: Luck & Seats & { readonly options?: object } = {},
): Scene<State, M, View> {
  const rules = rulesOf(game);
  const checked = rules.options(options);
  if (!checked.issues) {
    const table = { options: checked.value, teams: teamsFor(rules, seats) };
    return new Scene(rules, firstPosition(rules, table, scriptedChance(chance, 0)));
  }
  const faults = checked.issues.map(
    (issue) => `${['options', ...pathOf(issue).map(String)].join('.')}: ${issue.message}`,
  );
  throw new Error(faults.join('\n'));
}

function teamsFor(rules: Rules, asked: number | undefined): readonly number[] {
  const { min, max } = seatRangeIn(rules.definition);
  const seats = asked ?? min;
  if (Number.isInteger(seats) && seats >= min && seats <= max) return rules.teams(seats);
  throw new Error(`seats: must be ${min < max ? `from ${min} to ${max}` : min}, not ${seats}`);
}

const EXAMPLES: ExampleChance = ({ movesMade }, seat) =>
  scriptedChance([], (movesMade + 1) * 8 + seat);

/** A test's reader is the author, so here a fault tells its cause. */
function rulesOf(game: GameDefinition): Rules {
  return new Rules(requiringOpen(game), (member, cause) => {
    const said = cause instanceof Error ? cause.message : String(cause);
    return new Error(`${member} of ${game.id}: ${said}`, { cause });
  });
}

/**
 * A point in a match under test, held to the same rules as on a server. It never changes, so tests
 * can share one. A failure is a plain `Error`, which every test runner understands.
 */
export class Scene<State, M extends Move, View> {
  constructor(
    private readonly rules: Rules,
    private readonly position: Position,
    private readonly made: readonly Made[] = [],
  ) {
    exercise(rules, position, EXAMPLES, made.at(-1));
  }

  get state(): State {
    return this.position.state as State;
  }

  view(seat: Seat | null): View {
    return this.rules.view(this.state, seat) as View;
  }

  /** None for a seat that is not to move. In a game with `refuse`, these are its examples. */
  legalMoves(seat: Seat): readonly M[] {
    if (!this.position.toMove.includes(seat)) return [];
    return this.rules.legalMoves(this.state, seat, EXAMPLES(this.position, seat)) as readonly M[];
  }

  /** The scene after a move, which has to be legal. */
  when(seat: Seat, sent: M, { chance = [] }: Luck = {}): Scene<State, M, View> {
    const { rules, position } = this;
    const admitted = this.admit(seat, sent);
    if (typeof admitted === 'string')
      throw this.failure(`Seat ${seat} may not play ${sketch(sent)}: ${admitted}`);
    const { move } = admitted;
    const luck = scriptedChance(chance, position.movesMade + 1);
    const next = nextPosition(rules, position, { seat, move }, luck);
    return new Scene(rules, next, [...this.made, { seat, move }]);
  }

  /** Compares only the fields that are given. */
  expectState(fields: Partial<State>): this {
    if (Object(fields) !== fields || Array.isArray(fields))
      return this.expect('The state', fields, this.state);
    for (const [key, value] of Object.entries(fields))
      this.expect(`state.${key}`, value, Reflect.get(Object(this.state), key));
    return this;
  }

  /** Compares the whole view, so that a secret in it fails the test. */
  expectView(seat: Seat | null, view: View): this {
    const whose = seat === null ? "A spectator's" : `Seat ${seat}'s`;
    return this.expect(`${whose} view`, view, this.view(seat));
  }

  expectToMove(...seats: Seat[]): this {
    return this.expect('toMove', seats.toSorted(), this.position.toMove);
  }

  /** In any order. */
  expectLegalMoves(seat: Seat, moves: readonly M[]): this {
    const inOrder = (list: readonly M[]): unknown =>
      JSON.parse(`[${list.map(moveKey).sort().join()}]`);
    return this.expect(`Seat ${seat}'s moves`, inOrder(moves), inOrder(this.legalMoves(seat)));
  }

  /** With `words`, the game's refusal or the complaint of its schema has to contain or match them. */
  expectIllegal(seat: Seat, move: M, words: string | RegExp = ''): this {
    const why = this.admit(seat, move);
    if (typeof why !== 'string')
      throw this.failure(`Seat ${seat} should not be able to play ${sketch(move)}, but is.`);
    if (words === '' && this.rules.definition.moveSchema && this.isMalformed(move))
      throw this.failure(
        `${sketch(move)} does not fit moveSchema, so the rules were not asked: ${why}\nIf that is what is being tested, give some of those words.`,
      );
    if (typeof words === 'string' ? why.includes(words) : why.search(words) !== -1) return this;
    throw this.failure(`The refusal should say\n  ${String(words)}\nbut says\n  ${why}`);
  }

  /** `{winner}` equals the ranks that it implies. Scores and text are compared if they are given. */
  expectResult(result: Result | null): this {
    const found = this.position.result;
    if (!result || !found) return this.expect('The result', result, found);
    const teams = this.position.teams ?? ownTeams(seatsIn(this.position));
    const stranger = Object.keys(result).find((field) => !RESULT_FIELDS.includes(field));
    if (stranger !== undefined) throw this.failure(`A result has no field ${stranger}.`);
    const compared = (one: GameResult): string | undefined =>
      stringify([ranksIn(one, teams), result.scores && one.scores, result.text && one.text]);
    return compared(result) === compared(found) ? this : this.expect('The result', result, found);
  }

  private expect(what: string, expected: unknown, found: unknown): this {
    const [wanted, got] = [stringify(expected), stringify(found)];
    if (wanted === got) return this;
    throw this.failure(`${what} should be\n  ${wanted}\nbut is\n  ${got}`);
  }

  /** The move as it would be played, or why it would not be. */
  private admit(seat: Seat, move: M): { readonly move: Move } | string {
    if (this.position.result) return 'the match is over.';
    if (!this.position.toMove.includes(seat)) return 'it is not to move.';
    const admitted = admit(this.rules, this.state, { seat, move }, () => this.legalMoves(seat));
    if ('move' in admitted) return admitted;
    if (admitted.faults || this.rules.definition.refuse) return wordsIn(admitted);
    return `its legal moves are ${sketch(this.legalMoves(seat))}.`;
  }

  private isMalformed(move: M): boolean {
    return !('move' in settledBySchema(this.rules, move));
  }

  private failure(message: string): Error {
    const moves = this.made.map(({ seat, move }) => `\n  seat ${seat}: ${sketch(move)}`).join('');
    const drawing = this.rules.draw(this.view(null));
    return new Error([message, moves && `After${moves}`, drawing].filter(Boolean).join('\n'));
  }
}

/** What a test wants `chance` to give. */
export interface Luck {
  /** The answers of `int` in turn. For `pick` and `shuffle`, each is an index among those left. */
  readonly chance?: readonly number[];
}

/** Gives the numbers of a script, and then others that are the same in every run. */
function scriptedChance(script: readonly number[], movesMade: number): Chance {
  const left = [...script];
  // Park and Miller's generator: a match's own would load Node's crypto with every game.
  const MODULUS = 2 ** 31 - 1;
  let seed = ((movesMade + 1) * 2_654_435_761) % MODULUS;

  const int = (n: number): number => {
    seed = (seed * 48_271) % MODULUS;
    const drawn = left.shift() ?? seed % n;
    if (Number.isInteger(n) && Number.isInteger(drawn) && drawn >= 0 && drawn < n) return drawn;
    throw new RangeError(
      `chance was asked for one of ${n}, counted from 0, and cannot give ${drawn}.`,
    );
  };
  return {
    int,
    pick: <T>(items: readonly T[]) => items[int(items.length)] as T,
    shuffle(items) {
      const rest = [...items];
      return items.flatMap(() => rest.splice(int(rest.length), 1));
    },
  };
}
