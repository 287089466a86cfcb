// `gemfall/bots`: what someone who writes a bot for the arena needs.
import type { GwentMove, GwentOptions, GwentView } from '#gwent';
import type { Random, Seat } from '#match';
import type { RpslsMove, RpslsOptions, RpslsView } from '#rpsls';

export { type Card, gwentModel, type GwentState } from '#gwent';
export { below, fraction, pick, shuffled } from '#match';
export type {
  GwentMove,
  GwentOptions,
  GwentView,
  Random,
  RpslsMove,
  RpslsOptions,
  RpslsView,
  Seat,
};

/** A move that has been made. `move` is as much of it as the bot's seat may see, or null. */
export interface PastMove {
  readonly seat: Seat;
  readonly move: unknown;
}

/** What a bot is told on each turn, so that it can play a game that it has never met. */
export interface Briefing {
  /** How to play, in plain text, if the game says. */
  readonly rules: string | null;
  /** The view as plain text, if the game draws one. */
  readonly drawing: string | null;
  /** Only where `legalMoves` holds just examples: a move's JSON Schema, if the game has one. */
  readonly moveSchema?: object | null;
  /** Every move so far, oldest first. */
  readonly history: readonly PastMove[];
}

/** A bot module's default export. `view` is the `state` that the API would show its seat. */
export type Bot<View = unknown, Move = object, Options = object> = (
  view: View,
  legalMoves: readonly Move[],
  context: Briefing & {
    readonly seat: Seat;
    /** A team number for each seat, so its length is the number of seats. */
    readonly teams: readonly number[];
    readonly options: Options;
    readonly random: Random & (() => number);
    /** With `--retries`: why the bot's last answer in this turn was refused. */
    readonly refused?: string;
  },
) => Move | Promise<Move>;

export type GwentBot = Bot<GwentView, GwentMove, GwentOptions>;
export type RpslsBot = Bot<RpslsView, RpslsMove, RpslsOptions>;
