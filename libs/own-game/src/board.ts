// What a game's own board is to the page that shows it.
import type { GameDefinition, Seat } from './definition.js';

type PartsOf<Game> =
  Game extends GameDefinition<unknown, infer M, infer View, infer Options>
    ? { move: M; view: View; options: Options }
    : never;

/** The DOM's own type. A game's rules are also compiled where there is no DOM to name. */
type Element = typeof globalThis extends { HTMLElement: { prototype: infer E } } ? E : unknown;

/** Why a move was not made. */
export interface MoveRefusal {
  /** In words for the player. */
  readonly detail: string;
  /** The parts of the move that do not fit its schema, if that is why. */
  readonly errors: readonly { readonly pointer: string; readonly detail: string }[];
}

/** All that a board is given to draw. `Showing<typeof game>` has that game's view and moves. */
export interface Showing<Game extends GameDefinition = GameDefinition> {
  /** What the game's `view` gives for `seat`, or else the state. */
  readonly view: PartsOf<Game>['view'];
  /** Whose view it is. Null for a spectator's. */
  readonly seat: Seat | null;
  /** Empty while no move can be made here. */
  readonly legalMoves: readonly PartsOf<Game>['move'][];
  /** Each of `legalMoves` in the words of `describeMove`, or null without that. */
  readonly moveTexts: readonly string[] | null;
  /** Gives null once the move is made, or else why it was not. It never rejects. */
  readonly move: (move: PartsOf<Game>['move']) => Promise<MoveRefusal | null>;
  /** What to call whoever is in each seat. Players write these, so show them only as text. */
  readonly names: readonly string[];
  readonly seatNames: readonly string[] | null;
  /** A team number for each seat. */
  readonly teams: readonly number[];
  readonly toMove: readonly Seat[];
  /** The seats that have left, which the computer plays. */
  readonly left: readonly Seat[];
  readonly options: PartsOf<Game>['options'];
  readonly result: {
    /** The seat that alone has won, so null when a team wins. */
    readonly winner: Seat | null;
    readonly reason: 'played' | 'resigned' | 'timeout' | 'agreed';
    /** By seat, from 1. */
    readonly ranks: readonly number[];
    readonly scores?: readonly number[];
    readonly text?: string;
  } | null;
}

/** A board that has its element. */
export interface OpenBoard<Game extends GameDefinition = GameDefinition> {
  /** Draws the whole board. It is called whenever something may have changed. */
  show(showing: Showing<Game>): void | Promise<void>;
  /** Called when the board leaves the page. */
  close?(): void;
}

/** A board's default export. It is called with an empty element, once for each board on a page. */
export type Board<Game extends GameDefinition = GameDefinition> = (
  element: Element,
) => OpenBoard<Game> | Promise<OpenBoard<Game>>;
