// What `gemfall dev` and its page tell each other. The page keeps the match and sends it whole each
// time, so that a save has nothing to carry over.
import type { AnyEvent, GameInfo, OwnMatch, Schemas, Seat } from '#client';

/** A seat's move. */
export interface Made {
  readonly seat: Seat;
  readonly move: { readonly type: string };
}

/** All that decides how a match goes. */
export interface Line {
  readonly seats: number;
  readonly options: Readonly<Record<string, unknown>>;
  readonly seed: string;
  readonly moves: readonly Made[];
}

/** A line, and how many of its moves have been made in the position that is asked for. */
export interface Bookmark extends Line {
  readonly at: number;
}

/** Asks for a computer's move at the end of a line. */
export interface Turn extends Line {
  readonly seat: Seat;
  readonly level: string;
}

/** What is wrong, for the author: where it is, and how to mend it. */
export interface Trouble {
  readonly lines: readonly string[];
}

/** Why a line cannot be played to its end. */
export interface Stop extends Trouble {
  /** What a player would be told, if the rules refused the move and did not fail. */
  readonly refusal?: Pick<Schemas['ProblemDocument'], 'detail' | 'errors'>;
}

/** What one seat, or a spectator, is sent. */
export interface Sight {
  readonly match: OwnMatch;
  /** The latest events. */
  readonly log: readonly AnyEvent[];
  /** The view, as JavaScript. */
  readonly view: string;
}

/** A field of the state, as JavaScript. A state that is no object is one field with no name. */
export interface StateField {
  readonly name: string;
  readonly value: string;
  readonly hasChanged: boolean;
}

export interface Position {
  /** The number of moves made. It is less than was asked for if the line stops before that. */
  readonly at: number;
  /** Each seat's, and then a spectator's. */
  readonly sights: readonly Sight[];
  readonly state: readonly StateField[];
  /** A test file for the kit. */
  readonly test: string;
}

/** A line, as far as the rules take it. */
export interface Replayed {
  /** Each move that fits, in the game's own words if it has any. */
  readonly texts: readonly (string | null)[];
  readonly stop: Stop | null;
  /** Null if the match cannot even be set up. */
  readonly position: Position | null;
}

/** What `check` makes of the rules that are loaded. `noted` is a pass with a note to read. */
export type Checked =
  | { readonly status: 'running' }
  | ({ readonly status: 'passed' | 'noted' } & Trouble)
  | ({ readonly status: 'failed'; readonly line: Line | null } & Trouble);

/** Sent to the page whenever it changes. */
export interface Status {
  /** The last rules that loaded, or null if none has. `id` is new with each load. */
  readonly loaded: { readonly id: string; readonly game: GameInfo; readonly check: Checked } | null;
  /** Why the last save does not load. */
  readonly failure: Trouble | null;
}
