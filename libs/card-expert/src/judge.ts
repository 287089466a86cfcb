import type { Random, Seat } from '#two-seats';
import type { CardGame, Describer, Position } from './card-game.js';
import { Network } from './network.js';

/** The places of the network's outputs. From `firstSort` on there is one for each sort of card. */
export const OUTPUT = { worth: 0, beginner: 1, firstSort: 2, count: 16 } as const;

/** A little under half a win, so that it plays for the win. */
const DRAW = 0.45;
/** Where a deck is cut, as a share of its size, to see what a move might draw. */
const CUTS = [0.25, 0.5, 0.75] as const;
/** A seat with a huge hand looks at only so many moves. They include the pass, which is last. */
const MOST_CHOICES = 32;

/** What the cards on the table and in the discard piles suggest about the opponent. */
export interface Reading {
  /** The chance that they play like a beginner. */
  readonly beginner: number;
  /** By sort, the chance that an unseen card of theirs is in their hand and not in their deck. */
  readonly held: readonly number[];
}

/** A move, and the chance of winning after it. */
export interface Opinion<M> {
  readonly move: M;
  readonly worth: number;
}

/** One seat's judgement, with no search. It is given positions in which that seat has just moved. */
export class Judge<State extends Position, M> {
  /** How many moves it has tried. */
  steps = 0;
  readonly describer: Describer<State>;
  private readonly network: Network;

  constructor(
    private readonly game: CardGame<State, M>,
    private readonly seat: Seat,
  ) {
    this.describer = game.describerFor(seat);
    this.network = new Network(game.layers);
  }

  /** 1 for a sure win, and 0 for a loss. */
  worth(state: State): number {
    const result = this.game.result(state);
    if (!result) return this.network.ask(this.describer.describe(state)).output(OUTPUT.worth);
    return result.winner === null ? DRAW : Number(result.winner === this.seat);
  }

  read(state: State): Reading {
    const network = this.network.ask(this.describer.describe(state));
    const length = OUTPUT.count - OUTPUT.firstSort;
    return {
      beginner: network.output(OUTPUT.beginner),
      held: Array.from({ length }, (_, sort) => network.output(OUTPUT.firstSort + sort)),
    };
  }

  /**
   * What it thinks of each move in a whole position. It cuts its deck first, so that no move is
   * liked for the cards that it would really draw, and it tries a move that draws at several cuts.
   */
  opinions(state: State, luck: Random): Opinion<M>[] {
    const { game, seat } = this;
    const { hand } = state.sides[seat];
    const cuts: State[] = [];
    const worthOf = (move: M): number => {
      let [sum, looks] = [0, 0];
      for (const share of CUTS) {
        const before = (cuts[looks] ??= this.cut(state, share));
        const after = game.play(before, seat, move, luck);
        sum += this.worth(after);
        looks++;
        const side = after.sides[seat];
        if (side.deck === before.sides[seat].deck || side.hand.length < hand.length) break;
      }
      this.steps += looks;
      return sum / looks;
    };
    const moves = game.distinct(game.legalMoves(state, seat), state, seat).slice(-MOST_CHOICES);
    return moves.map((move) => ({ move, worth: worthOf(move) }));
  }

  /** The move that it likes best. */
  choose(state: State, luck: Random): M {
    return this.opinions(state, luck).reduce((best, one) => (one.worth > best.worth ? one : best))
      .move;
  }

  private cut(state: State, share: number): State {
    if (!this.game.isShuffled) return state;
    const { hand, deck } = state.sides[this.seat];
    const place = Math.floor(share * deck.length);
    const cut = [...deck.slice(place), ...deck.slice(0, place)];
    return this.game.withHolding(state, this.seat, { hand, deck: cut });
  }
}
