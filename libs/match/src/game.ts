import type { z } from 'zod';
import type { Decks } from './decks.js';
import type { Fact } from './draft.js';
import type { Chance, Random } from './random.js';
import { countTeams, type GameResult, ownTeams, type SeatRange } from '#ranking';
import type { Refusal } from '#refusal';
import type { Seat, Viewer } from './seat.js';

/** What every move has. */
export interface Move {
  readonly type: string;
}

/** A file as it is sent, with its media type. */
export interface BrowserFile {
  readonly type: string;
  readonly body: Uint8Array;
}

/** A file whose name changes with its content. */
export interface NamedFile extends BrowserFile {
  readonly name: string;
}

/** A module for browsers, and the files that it finds beside its own URL. */
export interface BrowserBundle {
  /** By name. All but the module and its source map have a hash of their content in their name. */
  readonly files: ReadonlyMap<string, BrowserFile>;
  /** The real paths of the author's own files that went into it. */
  readonly sources: readonly string[];
}

/** The events that a decision gives, and the state that they lead to. */
export interface Transition<State, Event> {
  readonly events: readonly Event[];
  readonly state: State;
}

/** All that a person in a seat knows when it is that seat's turn. */
export interface Situation<Options = object, View = unknown, M = Move, S extends Seat = Seat> {
  readonly seat: S;
  /** A team number for each seat. Left out, two seats play against each other. */
  readonly teams?: readonly number[];
  readonly options: Options;
  readonly view: View;
  readonly legalMoves: readonly M[];
}

/** The share of its time that a hurried search has used. At 1 it should answer with what it has. */
export type Spent = () => number;

/** A computer opponent. It is handed a situation and never a state, so it cannot cheat. */
export interface Level<Options = object, View = unknown, M = Move, S extends Seat = Seat> {
  readonly description: string;
  /** True if choosing takes long enough to belong in a worker thread. */
  readonly searches?: true;
  choose(situation: Situation<Options, View, M, S>, random: Random, spent?: Spent): M;
}

/** Writes a state as smaller JSON, and reads it back exactly. */
export interface Packer<State = object> {
  pack(state: State): object;
  unpack(json: object): State;
}

/** What a game is told of a match that it sets up, besides the options. */
export interface Table {
  /** A team number for each seat. */
  readonly teams: readonly number[];
  /** True in formats 1 and 2, whose positions know of a result only its winner. */
  readonly winnerOnly: boolean;
}

/** The rules of one game. Every function is pure, and states are plain JSON. */
export interface Game<
  Options extends object = object,
  State extends object = object,
  M extends Move = Move,
  Event extends Fact = Fact,
  View = unknown,
> {
  readonly id: string;
  /** Recorded in each match. Different rules are a new `Game` value with a higher number. */
  readonly rulesVersion: number;
  readonly name: string;
  /** Left out, every match has two. */
  readonly seats?: SeatRange;
  /** What the game calls its seats, such as "White". */
  readonly seatNames?: readonly string[];
  /** A team number for each of so many seats. Without it, each seat is its own team. */
  teams?(seats: number): readonly number[];
  /** Names the shape of a stored state. One that was stored under another is folded again. */
  readonly stateVersion: number | string;
  /** JSON for clients to draw, such as decks, so that they need no rules of their own. */
  readonly catalogue: Readonly<Record<string, unknown>>;
  /** Where a game of one's own was loaded from. A built-in game has none. */
  readonly file?: string;
  /** Shows it in a browser. The entry is `board.js`. */
  readonly board?: BrowserBundle;
  /** Its definition as a module for browsers, if its author shares it. */
  readonly sharedRules?: NamedFile;
  /** Only in a game to which each player brings a deck. */
  readonly decks?: Decks<Options>;
  /** True during a turn of several moves that both seats take at once, on one deadline. */
  sharesClock?(state: State): boolean;
  readonly levels: Readonly<Record<string, Level<Options, View, M>>>;
  /** The game as a seat can play it out from what it knows. It answers a bot's `ask`. */
  model?(situation: Situation<Options, View, M>, random: Random): ForwardModel<unknown, M>;

  /** The game's DTOs: they check what callers send, and describe it all in the OpenAPI document. */
  readonly schemas: {
    /** Fills in every default. Parsing its own output changes nothing. */
    readonly options: z.ZodType<Options>;
    readonly move: z.ZodType<M>;
    readonly event: z.ZodType & {
      readonly options: readonly { shape: { type: { value: string } } }[];
    };
    readonly view: z.ZodType<View>;
  };

  /** Mends the spelling in a new match's options. Those of a stored match stay as they are. */
  optionsAsMeant?(options: Options): Options;
  /** False if the options favour a seat, which keeps the match out of the records. */
  isFair(options: Options): boolean;
  /** The same options with the seats changed over, for a game whose options speak of seats. */
  swapSeats?(options: Options): Options;
  /** The position before the first event. */
  setUp(options: Options, chance: Chance, table?: Table): State;
  /** Optional, for a game whose state is large. It is given the result of `setUp`. */
  packerFor?(initial: State): Packer<State>;
  /** What happens before the first move. */
  start(state: State, chance: Chance, options?: Options): Transition<State, Event>;
  /** Called only for a seat that is to move. Chance is drawn here and recorded in the events. */
  decide(state: State, seat: Seat, move: M, chance: Chance): Transition<State, Event> | Refusal;
  /** A game whose events do not record what was drawn may draw it again here. */
  evolve(state: State, event: Event, chance: Chance): State;

  /** If a game has it, a move that names another `round` is refused as a late copy. */
  round?(state: State): number;
  toMove(state: State): readonly Seat[];
  /** A game whose moves are too many to list gives only examples, which it may draw. */
  legalMoves(state: State, seat: Seat, chance: Chance): readonly M[];
  /** Null until the game has been played out. */
  result(state: State): GameResult | null;

  view(state: State, viewer: Viewer): View;
  /**
   * A view as plain text, for clients that have no board of their own for the game. The server sends
   * it only for a game from a file: whoever wants a built-in game's has its rules, and draws it.
   */
  draw?(view: View): string;
  /** A move in words, or as much of one as `redact` has left. */
  describeMove?(move: unknown): string;
  /** What is left of an event's data for this viewer, or null if nothing in it is hidden. */
  redact(event: Event, viewer: Viewer): object | null;
  /**
   * The move that an event records, or null if it is only a consequence of one. Such an event comes
   * first in its step and has the mover as `seat`, so that ratings can tell who moved without rules.
   */
  moveIn(event: Event): { readonly seat: Seat; readonly move: M } | null;
}

export function seatRangeOf({ seats }: Pick<Game, 'seats'>): SeatRange {
  return seats ?? { min: 2, max: 2 };
}

export function takesSeats(game: Pick<Game, 'seats'>, seats: number): boolean {
  const { min, max } = seatRangeOf(game);
  return seats >= min && seats <= max;
}

/** Such as "4 seats" or "2 to 6 seats". */
export function seatsInWords(game: Pick<Game, 'seats'>): string {
  const { min, max } = seatRangeOf(game);
  return `${min < max ? `${min} to ` : ''}${max} ${max === 1 ? 'seat' : 'seats'}`;
}

/** Why so many seats cannot compete at this game, as "has 4 seats", or null if they can. */
export function whyNoContest(game: Game, seats: number): string | null {
  if (!takesSeats(game, seats)) return `has ${seatsInWords(game)}`;
  const isOneTeam = countTeams(game.teams?.(seats) ?? ownTeams(seats)) < 2;
  return isOneTeam
    ? `has only one team with ${seatsInWords({ seats: { min: seats, max: seats } })}`
    : null;
}

/**
 * A game as one seat can play it out in its head. The model holds that seat's view and some luck
 * of its own, and never the real state or the match's seed, so nothing built on it can cheat.
 * No function changes a state, and moves are plain JSON.
 */
export interface ForwardModel<State, M extends object> {
  /** A team number for each seat. Left out, two seats play against each other. */
  readonly teams?: readonly number[];
  /** True if `legalMoves` gives only examples. The seat's real ones are then legal in every state. */
  readonly listsExamples?: boolean;
  /** A whole state that fits the view, with the hidden parts made up afresh at each call. */
  imagine(): State;
  toMove(state: State): readonly Seat[];
  legalMoves(state: State, seat: Seat): readonly M[];
  /** Only with `listsExamples`: any JSON as the move that `play` takes, or why it is not legal. */
  admit?(state: State, seat: Seat, move: unknown): { readonly move: M } | Refusal;
  /** Takes only a move that is legal in this state. Chance may fall differently at each call. */
  play(state: State, seat: Seat, move: M): State;
  result(state: State): GameResult | null;
  /** What a seat would see. Only where these states are not the ones that `Game.view` takes. */
  view?(state: State, seat: Seat): unknown;
}

/** A game's own code has thrown, run out of time, or broken its contract. Only `cause` can hold a secret. */
export class GameFault extends Error {
  /** Added by whoever knows it: a game is never told which match it plays. */
  matchId?: string;

  constructor(
    readonly gameId: string,
    readonly member: string,
    cause: unknown,
  ) {
    super(`The game ${gameId} failed in ${member}.`, { cause });
  }
}

/** The game's code was stopped, because it had not returned in time. */
export class GameTimeout extends GameFault {}
