import type { StandardSchemaV1 } from '@standard-schema/spec';
import type { GameResult, SeatRange } from '#ranking';

/** A place at a match, counted from 0. */
export type Seat = number;

/** A JSON object with a `type`. Its other fields are the game's own. */
export interface Move {
  readonly type: string;
}

/** How a match ended: a rank for each seat, or the seat whose team has won. A draw has no winner. */
export type Result = GameResult;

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
  /** How many seats a match has, from 1 to 8. The default is 2. */
  readonly seats?: number | SeatRange;
  /** What the seats are called, such as `['White', 'Black']`. */
  readonly seatNames?: readonly string[];
  /** How to play, as plain paragraphs: a list of them, or one text with blank lines between. */
  readonly rules?: string | readonly string[];
  /** Checks a move that is sent, before `refuse` sees it, and gives the free board a form. */
  readonly moveSchema?: StandardSchemaV1;
  /** Checks a match's `options`. Without it there are none. */
  readonly options?: StandardSchemaV1<unknown, Options>;
  /** The file that shows the board in a browser, by its path from this one: `'./board.tsx'`. */
  readonly board?: URL | string;
  /**
   * Everyone may see the whole state. A game with no `view` needs it if it shuffles, has seats move
   * at once, or draws more in `setUp` than one coin for who starts.
   */
  readonly open?: boolean;
  /**
   * The rules, with all that they import, may be sent to anyone's browser, which then verifies and
   * replays matches in full. Without it they stay on the server.
   */
  readonly share?: boolean;

  /** Whether a match on these options may be rated. Without it, only the default options may. */
  isFair?(options: Options): boolean;
  /** A team number for each seat, such as `[0, 1, 0, 1]`. Without it, each seat is its own team. */
  teams?(seats: number): readonly number[];
  setUp(options: Options, chance: Chance, seats: number): State;
  /** The seats that may move: one, or several at once. */
  toMove(state: State): readonly Seat[];
  /** With `refuse`, only some examples, which may be drawn from `chance`. */
  legalMoves(state: State, seat: Seat, chance: Chance): readonly M[];
  /** Null for a legal move, or else why not. It may depend only on what the seat sees. */
  refuse?(state: State, seat: Seat, move: M): string | null;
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
  /** A move in words, such as "Nf3". It is given only what its reader may see of the move. */
  describeMove?(move: M): string;
}

export function seatRangeIn({ seats = 2 }: Pick<GameDefinition, 'seats'>): SeatRange {
  return typeof seats === 'number'
    ? { min: seats, max: seats }
    : { min: seats.min, max: seats.max };
}

/** The members of a definition that are functions. */
export const METHODS = [
  'isFair',
  'teams',
  'setUp',
  'toMove',
  'legalMoves',
  'refuse',
  'play',
  'result',
  'view',
  'showMove',
  'imagine',
  'draw',
  'describeMove',
] as const;

/** The members that are schemas. */
export const SCHEMAS = ['options', 'moveSchema'] as const;

const VALUES = [
  'id',
  'name',
  'rulesVersion',
  'seats',
  'seatNames',
  'rules',
  'open',
  'share',
  'board',
];

/** A game as an object that can be spread, even if it is an instance of a class. */
export function plainCopyOf(game: GameDefinition): GameDefinition {
  const members = [...VALUES, ...SCHEMAS, ...METHODS].flatMap((name): [string, unknown][] => {
    const member: unknown = Reflect.get(game, name);
    if (member === undefined) return [];
    // Some libraries' schemas are functions too, and binding one would lose its fields.
    const isMethod = typeof member === 'function' && !SCHEMAS.some((schema) => schema === name);
    return [[name, isMethod ? member.bind(game) : member]];
  });
  return { ...game, ...Object.fromEntries(members) };
}
