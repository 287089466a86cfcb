import { stringify } from 'safe-stable-stringify';
import { asState, pathOf } from './answers.js';
import { sketch } from './broken-rule.js';
import type { Chance, GameDefinition, Move, Result, Seat } from './definition.js';
import { legalOne, moveKey } from './moves.js';
import { exercise, firstPosition, nextPosition, type Position, positionOf } from './position.js';
import { requiringOpen } from './requiring-open.js';
import { Rules } from './rules.js';

/** Begins a test from a state of your own making. */
export function given<State, M extends Move, View, Options>(
  game: GameDefinition<State, M, View, Options>,
  state: NoInfer<State>,
): Scene<State, M, View> {
  const rules = rulesOf(game);
  return new Scene(rules, positionOf(rules, asState(state), 0));
}

/** Begins a test where a match begins. */
export function givenStart<State, M extends Move, View, Options>(
  game: GameDefinition<State, M, View, Options>,
  { options = {}, chance = [] }: Luck & { readonly options?: object } = {},
): Scene<State, M, View> {
  const rules = rulesOf(game);
  const checked = rules.options(options);
  if (!checked.issues)
    return new Scene(rules, firstPosition(rules, checked.value, scriptedChance(chance, 0)));
  const faults = checked.issues.map(
    (issue) => `${['options', ...pathOf(issue).map(String)].join('.')}: ${issue.message}`,
  );
  throw new Error(faults.join('\n'));
}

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
    private readonly made: readonly { readonly seat: Seat; readonly move: Move }[] = [],
  ) {
    exercise(rules, position, made.at(-1));
  }

  get state(): State {
    return this.position.state as State;
  }

  view(seat: Seat | null): View {
    return this.rules.view(this.state, seat) as View;
  }

  /** None for a seat that is not to move. */
  legalMoves(seat: Seat): readonly M[] {
    if (!this.position.toMove.includes(seat)) return [];
    return this.rules.legalMoves(this.state, seat) as readonly M[];
  }

  /** The scene after a move, which has to be legal. */
  when(seat: Seat, sent: M, { chance = [] }: Luck = {}): Scene<State, M, View> {
    const { rules, position } = this;
    const move = legalOne(this.legalMoves(seat), sent);
    if (!move) throw this.failure(`Seat ${seat} may not play ${sketch(sent)}: ${this.why(seat)}`);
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

  expectIllegal(seat: Seat, move: M): this {
    if (!legalOne(this.legalMoves(seat), move)) return this;
    throw this.failure(`Seat ${seat} should not be able to play ${sketch(move)}, but is.`);
  }

  expectResult(result: Result | null): this {
    return this.expect('The result', result, this.position.result);
  }

  private expect(what: string, expected: unknown, found: unknown): this {
    const [wanted, got] = [stringify(expected), stringify(found)];
    if (wanted === got) return this;
    throw this.failure(`${what} should be\n  ${wanted}\nbut is\n  ${got}`);
  }

  private why(seat: Seat): string {
    if (this.position.result) return 'the match is over.';
    if (!this.position.toMove.includes(seat)) return 'it is not to move.';
    return `its legal moves are ${sketch(this.legalMoves(seat))}.`;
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
