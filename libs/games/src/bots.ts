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

/** A bot module's default export. `view` is the `state` that the API would show its seat. */
export type Bot<View = unknown, Move = object, Options = object> = (
  view: View,
  legalMoves: readonly Move[],
  context: {
    readonly seat: Seat;
    /** A team number for each seat, so its length is the number of seats. */
    readonly teams: readonly number[];
    readonly options: Options;
    readonly random: Random & (() => number);
  },
) => Move | Promise<Move>;

export type GwentBot = Bot<GwentView, GwentMove, GwentOptions>;
export type RpslsBot = Bot<RpslsView, RpslsMove, RpslsOptions>;
