import { below, chanceFrom, fastRandom, pick, type Random } from '#match';
import { chanceOver, exampleChance } from '../chance.js';
import type { Chance, Move, Seat } from '../definition.js';
import type { ExampleChance, Made } from '../position.js';

/** Evenly random play seldom gets far down one line, or past a move that ends the match. */
const STYLES = ['even', 'by-type', 'lasting', 'lasting', 'first', 'last'] as const;
/** A style may go round in a circle for ever, so after so many moves all play is even. */
const STYLED_MOVES = 300;
const TRIES_TO_LAST = 4;

/** The luck and the choices of one match. They depend on nothing but its seed and the moves made. */
export class Course {
  /** As on a server, for `legalMoves`. */
  readonly examples: ExampleChance;
  private readonly chance: (label: string) => Random;
  private readonly word: number;
  private readonly style: (typeof STYLES)[number];

  constructor(readonly seed: string) {
    this.chance = chanceFrom(seed);
    this.examples = exampleChance(this.chance);
    const random = this.chance('check');
    this.word = random.word();
    this.style = pick(random, STYLES);
  }

  /** Under the server's labels, so that a match with this seed and these moves goes the same way. */
  luck(label: 'set-up' | `move/${number}` | `check/${string}`): Chance {
    return chanceOver(this.chance(label));
  }

  choose(
    movesMade: number,
    toMove: readonly Seat[],
    legalMoves: (seat: Seat) => readonly Move[],
    ends: (made: Made) => boolean,
  ): Made {
    const random = fastRandom(fastRandom(this.word + movesMade).word());
    const seat = pick(random, toMove.toSorted());
    const legal = legalMoves(seat);
    const any = (moves: readonly Move[]): Made => ({ seat, move: pick(random, moves) });
    switch (movesMade < STYLED_MOVES ? this.style : 'even') {
      case 'even':
        return any(legal);
      case 'by-type': {
        const type = pick(random, [...new Set(legal.map((move) => move.type))]);
        return any(legal.filter((move) => move.type === type));
      }
      case 'first':
        return any(below(random, 20) === 0 ? legal : legal.slice(0, 1));
      case 'last':
        return any(below(random, 20) === 0 ? legal : legal.slice(-1));
      case 'lasting': {
        const start = below(random, legal.length);
        const tries = [...legal.slice(start), ...legal.slice(0, start)].slice(0, TRIES_TO_LAST);
        const move = tries.find((candidate) => !ends({ seat, move: candidate }));
        return move ? { seat, move } : any(legal);
      }
    }
  }
}
