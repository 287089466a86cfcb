import type { ForwardModel, Seat } from '#match';
import type { Budget } from './budget.js';

/** Some games need never end. One that goes on for this many more moves counts as a draw. */
const MOST_MOVES = 500;
/** The share of a win that fades as it takes longer, so that wins come soon and losses late. */
const HASTE = 0.1;

/** One way that the match could stand and go on, paid for from the budget. */
export class ImaginedMatch<State, M extends object> {
  private movesMade = 0;

  constructor(
    private readonly model: ForwardModel<State, M>,
    private readonly budget: Budget,
    public state: State = model.imagine(),
  ) {
    budget.charge(1);
  }

  /** Nobody, once the match is over or has gone on too long. */
  toMove(): readonly Seat[] {
    const isOver = this.movesMade >= MOST_MOVES || this.model.result(this.state) !== null;
    return isOver ? [] : this.model.toMove(this.state);
  }

  legalMoves(seat: Seat): readonly M[] {
    const moves = this.model.legalMoves(this.state, seat);
    this.budget.charge(moves.length / 25);
    return moves;
  }

  play(seat: Seat, move: M): void {
    this.budget.charge(1);
    this.state = this.model.play(this.state, seat, move);
    this.movesMade++;
  }

  /** What the match is worth to each seat: near 1 if won, near 0 if lost, and otherwise a half. */
  rewards(): Record<Seat, number> {
    const winner = this.model.result(this.state)?.winner ?? null;
    if (winner === null) return [0.5, 0.5];
    const won = 1 - HASTE * (1 - 0.9 ** this.movesMade);
    return winner === 0 ? [won, 1 - won] : [1 - won, won];
  }
}
