import type { Chance, GameDefinition, Move, Seat } from './definition.js';

/** Any move. A literal among the strings keeps TypeScript from widening `'take'` to `string`. */
interface LiteralMove {
  readonly type: 'pass' | (string & {});
}

// Inside a spread, TypeScript widens a move's `type` all the same, and then cannot narrow by it.
// `play` gets such moves as one, with the fields of them all. Each condition goes over a union.
type Literal<M> = M extends Move ? (string extends M['type'] ? never : M) : never;
type Widened<M> = M extends Move ? (string extends M['type'] ? M : never) : never;
type KeyOfAny<M> = M extends unknown ? keyof M : never;
type FieldOfAny<M, Key extends PropertyKey> = M extends Record<Key, infer Field> ? Field : never;
type AsOne<M> = [M] extends [never] ? never : Move & { [Key in KeyOfAny<M>]: FieldOfAny<M, Key> };
type Played<M> = Literal<M> | AsOne<Widened<M>>;

type Retyped = 'toMove' | 'legalMoves' | 'play' | 'result' | 'showMove' | 'imagine';

/** A definition as TypeScript reads one with no annotations, where a seat is any number. */
interface Written<State, Moves extends readonly Move[], View, Options> extends Omit<
  GameDefinition<State, Move, View, Options>,
  Retyped
> {
  /** The seats that may move: one, or both at once. */
  toMove(state: State): readonly number[];
  legalMoves(state: State, seat: Seat): Moves;
  /** The next state. It is called only with a legal move. */
  play(state: State, seat: Seat, move: Played<Moves[number]>, chance: Chance): NoInfer<State>;
  /** Null until the match is over. A draw has no winner. */
  result(state: State): { readonly winner: number | null } | null;
  /** What others see of a move while the match runs. Without it, only that one was made. */
  showMove?(move: Played<Moves[number]>, mover: Seat, seat: Seat | null): unknown;
  /** A whole state that fits a seat's view, with the hidden parts made up. */
  imagine?(view: View, seat: Seat, chance: Chance): NoInfer<State>;
}

/**
 * Gives a game its types, and does nothing else. They are inferred from top to bottom, so write
 * `setUp` first, `legalMoves` before `play`, and `view` before `imagine` and `draw`.
 */
export function defineGame<
  State,
  // eslint-disable-next-line @typescript-eslint/no-unnecessary-type-parameters -- An author may name it.
  M extends LiteralMove = LiteralMove,
  View = State,
  Options = Record<string, never>,
  Moves extends readonly LiteralMove[] = readonly M[],
>(game: Written<State, Moves, View, Options>): GameDefinition<State, Moves[number], View, Options> {
  // The seats that it answers with are checked when it runs.
  return game as GameDefinition<State, Moves[number], View, Options>;
}
