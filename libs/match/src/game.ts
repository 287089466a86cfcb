import type { z } from 'zod';
import type { Fact } from './draft.js';
import type { Chance, Random } from './random.js';
import type { Refusal } from './refusal.js';
import type { Seat } from './seat.js';
import type { Viewer } from './viewer.js';

/** What every move has. `round` lets a late copy of a move be told from a new one. */
export interface Move {
  readonly type: string;
  readonly round?: number;
}

/** The events that a decision gives, and the state that they lead to. */
export interface Outcome<State, Event> {
  readonly events: readonly Event[];
  readonly state: State;
}

/** All that a person in a seat knows when it is that seat's turn. */
export interface Situation<Options = object, View = object, M = Move> {
  readonly seat: Seat;
  readonly options: Options;
  readonly view: View;
  readonly legalMoves: readonly M[];
}

/** A computer opponent. It is handed a situation and never a state, so it cannot cheat. */
export interface Level<Options = object, View = object, M = Move> {
  readonly description: string;
  /** True if choosing takes long enough to belong in a worker thread. */
  readonly searches?: true;
  choose(situation: Situation<Options, View, M>, random: Random): M;
}

/** Writes a state as smaller JSON, and reads it back exactly. */
export interface Packer<State = object> {
  pack(state: State): object;
  unpack(json: object): State;
}

/** The rules of one game. Every function is pure, and states are plain JSON. */
export interface Game<
  Options extends object = object,
  State extends object = object,
  M extends Move = Move,
  Event extends Fact = Fact,
  View extends object = object,
> {
  readonly id: string;
  /** Recorded in each match. Different rules are a new `Game` value with a higher number. */
  readonly rulesVersion: number;
  readonly name: string;
  readonly decks: readonly { id: string; description: string; cards: readonly object[] }[];
  // These two are for clients to draw, so that they need no rules of their own.
  readonly effects: readonly { id: string; on: string; description: string; rows: string[] }[];
  readonly beats: readonly { winner: string; verb: string; loser: string }[];
  readonly levels: Readonly<Record<string, Level<Options, View, M>>>;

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

  /** False if the options favour a seat, which keeps the match out of the records. */
  isFair(options: Options): boolean;
  /** The position before the first event. */
  setUp(options: Options, chance: Chance): State;
  /** Optional, for a game whose state is large. It is given the result of `setUp`. */
  packerFor?(initial: State): Packer<State>;
  /** What happens before the first move. */
  start(state: State, chance: Chance): Outcome<State, Event>;
  /** Called only for a seat that is to move. Chance is drawn here and recorded in the events. */
  decide(state: State, seat: Seat, move: M, chance: Chance): Outcome<State, Event> | Refusal;
  evolve(state: State, event: Event): State;

  round(state: State): number;
  toMove(state: State): readonly Seat[];
  legalMoves(state: State, seat: Seat): readonly M[];
  /** Null until the game has been played out. */
  result(state: State): { readonly winner: Seat | null } | null;

  view(state: State, viewer: Viewer): View;
  /** What is left of an event's data for this viewer, or null if nothing in it is hidden. */
  redact(event: Event, viewer: Viewer): object | null;
  /** The move that an event records, or null if it is only a consequence of one. */
  moveIn(event: Event): { readonly seat: Seat; readonly move: M } | null;
}
