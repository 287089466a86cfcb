import { countTeams, duelsOf, type ForwardModel, ownTeams, ranksIn, type Seat } from '#match';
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

  /** By seat: near 1 if it has won, and near 0 if it is last. Empty if the match has not ended. */
  rewards(): number[] {
    const won = 1 - HASTE * (1 - 0.9 ** this.movesMade);
    return worthsIn(this.model, this.state).map((worth) => worth * won + (1 - worth) * (1 - won));
  }
}

const TWO_TEAMS = ownTeams(2);

/** The reward of a match that has not ended. */
export const UNDECIDED = 0.5;

/**
 * By seat, from 0 to 1, or empty without a result. Half is for the share of other teams' seats that
 * a seat has beaten, and half for its team's share of first place.
 */
export function worthsIn<State>(model: ForwardModel<State, object>, state: State): number[] {
  const result = model.result(state);
  if (!result) return [];
  const { teams = TWO_TEAMS } = model;
  const ranks = ranksIn(result, teams);
  const leaders = countTeams(teams.filter((_, seat) => ranks[seat] === 1));
  return ranks.map((rank, seat) => {
    const first = rank === 1 ? 1 / leaders : 0;
    const duels = duelsOf({ ranks, teams }, seat);
    if (duels.length === 0) return first;
    return (first + duels.reduce((sum, { score }) => sum + score, 0) / duels.length) / 2;
  });
}
