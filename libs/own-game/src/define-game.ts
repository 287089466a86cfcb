import type { StandardSchemaV1 } from '@standard-schema/spec';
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

/** Examples need not show every kind of move, so a schema says best what can be sent. */
type Known<Listed, Read> = [Read] extends [Move] ? Read : Listed;
/** What `describeMove` may get besides a whole move. Null is never put into words. */
type Left<Shown> = unknown extends Shown ? never : NonNullable<Shown>;

type Retyped =
  'moveSchema' | 'legalMoves' | 'refuse' | 'play' | 'showMove' | 'imagine' | 'describeMove';

/** A definition as TypeScript reads one with no annotations. */
interface Written<State, Moves extends readonly Move[], View, Options, Read, Shown> extends Omit<
  GameDefinition<State, Move, View, Options>,
  Retyped
> {
  /** Checks a move that is sent, before `refuse` sees it, and gives the free board a form. */
  readonly moveSchema?: StandardSchemaV1<unknown, Read>;
  /** With `refuse`, only some examples, which may be drawn from `chance`. */
  legalMoves(state: State, seat: Seat, chance: Chance): Moves;
  /** Null for a legal move, or else why not. It may depend only on what the seat sees. */
  refuse?(state: State, seat: Seat, move: Known<Played<Moves[number]>, Read>): string | null;
  /** The next state. It is called only with a legal move. */
  play(
    state: State,
    seat: Seat,
    move: Known<Played<Moves[number]>, Read>,
    chance: Chance,
  ): NoInfer<State>;
  /** What others see of a move while the match runs. Without it, only that one was made. */
  showMove?(move: Known<Played<Moves[number]>, Read>, mover: Seat, seat: Seat | null): Shown;
  /** A whole state that fits a seat's view, with the hidden parts made up. */
  imagine?(view: View, seat: Seat, chance: Chance): NoInfer<State>;
  /** A move in words, such as "Nf3". It is given only what its reader may see of the move. */
  describeMove?(move: Known<Played<Moves[number]>, Read> | Left<Shown>): string;
}

/**
 * Gives a game its types, and does nothing else. They are inferred from top to bottom, so write
 * `setUp` first, `legalMoves` before `play`, `view` before `imagine` and `draw`, and `showMove`
 * before `describeMove`.
 */
export function defineGame<
  State,
  // eslint-disable-next-line @typescript-eslint/no-unnecessary-type-parameters -- An author may name it.
  M extends LiteralMove = LiteralMove,
  View = State,
  Options = Record<string, never>,
  Moves extends readonly LiteralMove[] = readonly M[],
  Read = unknown,
  const Shown = unknown,
>(
  game: Written<State, Moves, View, Options, Read, Shown>,
): GameDefinition<State, Known<Moves[number], Read>, View, Options> {
  // The same members, whose moves are now named once.
  const written: object = game;
  return written as GameDefinition<State, Known<Moves[number], Read>, View, Options>;
}
