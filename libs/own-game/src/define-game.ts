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

type Retyped = 'legalMoves' | 'refuse' | 'play' | 'showMove' | 'imagine' | 'describeMove';

/** A definition as TypeScript reads one with no annotations. */
interface Written<State, Moves extends readonly Move[], View, Options> extends Omit<
  GameDefinition<State, Move, View, Options>,
  Retyped
> {
  /** With `refuse`, only some examples, which may be drawn from `chance`. */
  legalMoves(state: State, seat: Seat, chance: Chance): Moves;
  /** Null for a legal move, or else why not. It may depend only on what the seat sees. */
  refuse?(state: State, seat: Seat, move: Played<Moves[number]>): string | null;
  /** The next state. It is called only with a legal move. */
  play(state: State, seat: Seat, move: Played<Moves[number]>, chance: Chance): NoInfer<State>;
  /** What others see of a move while the match runs. Without it, only that one was made. */
  showMove?(move: Played<Moves[number]>, mover: Seat, seat: Seat | null): unknown;
  /** A whole state that fits a seat's view, with the hidden parts made up. */
  imagine?(view: View, seat: Seat, chance: Chance): NoInfer<State>;
  /** A move in words, such as "Nf3". It is given only what its reader may see of the move. */
  describeMove?(move: Played<Moves[number]>): string;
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
  return game as GameDefinition<State, Moves[number], View, Options>;
}
