import type { StandardSchemaV1 } from '@standard-schema/spec';

/** One of the two places at a match. */
export type Seat = 0 | 1;

/** A JSON object with a `type`. Its other fields are the game's own. */
export interface Move {
  readonly type: string;
}

/** How a match ended. A draw has no winner. */
export interface Result {
  readonly winner: Seat | null;
}

/** All the luck that a game may use. It comes from the match's seed, so it can be replayed. */
export interface Chance {
  /** A whole number from 0 to `n - 1`. */
  int(n: number): number;
  pick<T>(items: readonly T[]): T;
  /** A new array. */
  shuffle<T>(items: readonly T[]): T[];
}

/** A game of your own. Every function is pure, and states, moves and views are plain JSON. */
export interface GameDefinition<
  State = unknown,
  M extends Move = Move,
  View = unknown,
  Options = unknown,
> {
  /** Lower-case letters, digits and hyphens. */
  readonly id: string;
  readonly name: string;
  /** Raise it whenever the rules change. The default is 1. */
  readonly rulesVersion?: number;
  /** Checks a match's `options`. Without it there are none. */
  readonly options?: StandardSchemaV1<unknown, Options>;
  /** A browser module that shows the board, such as `new URL('board.js', import.meta.url)`. */
  readonly board?: URL | string;
  /**
   * Everyone may see the whole state. A game with no `view` needs it if it shuffles, has seats move
   * at once, or draws more in `setUp` than one coin for who starts.
   */
  readonly open?: boolean;

  /** Whether a match on these options may be rated. Without it, only the default options may. */
  isFair?(options: Options): boolean;
  setUp(options: Options, chance: Chance): State;
  /** The seats that may move: one, or both at once. */
  toMove(state: State): readonly Seat[];
  legalMoves(state: State, seat: Seat): readonly M[];
  /** The next state. It is called only with a legal move. */
  play(state: State, seat: Seat, move: M, chance: Chance): State;
  /** Null until the match is over. */
  result(state: State): Result | null;

  /** What a seat sees, or with null a spectator. Without it, everyone sees everything. */
  view?(state: State, seat: Seat | null): View;
  /** What others see of a move while the match runs. Without it, only that one was made. */
  showMove?(move: M, mover: Seat, seat: Seat | null): unknown;
  /** A whole state that fits a seat's view, with the hidden parts made up. */
  imagine?(view: View, seat: Seat, chance: Chance): State;
  /** A view as plain text. */
  draw?(view: View): string;
}

/** The members of a definition that are functions. */
export const METHODS = [
  'isFair',
  'setUp',
  'toMove',
  'legalMoves',
  'play',
  'result',
  'view',
  'showMove',
  'imagine',
  'draw',
] as const;

const VALUES = ['id', 'name', 'rulesVersion', 'options', 'open', 'board'] as const;

/** A game as an object that can be spread, even if it is an instance of a class. */
export function plainCopyOf(game: GameDefinition): GameDefinition {
  const members = [...VALUES, ...METHODS].flatMap((name): [string, unknown][] => {
    const member: unknown = Reflect.get(game, name);
    if (member === undefined) return [];
    // Some libraries' schemas are functions too, and binding one would lose its fields.
    return [
      [name, typeof member === 'function' && name !== 'options' ? member.bind(game) : member],
    ];
  });
  return { ...game, ...Object.fromEntries(members) };
}
