import { otherSeat, type Seat } from '#two-seats';
import { gwentModel } from '../model.js';
import type { GwentState } from '../state.js';
import { featuresOf } from './features.js';
import type { Habit } from './habits.js';
import { least } from './measures.js';
import { choicesIn, moveOf } from './tree.js';
import { WEIGHTS } from './weights.generated.js';

const DRAW = 0.4;
const UNITS = WEIGHTS.map((unit) => Float64Array.from(unit));

/** What a position is worth to the seat that has just moved: 1 for a sure win, and 0 for a loss. */
export function judge(state: GwentState, seat: Seat, typical: number): number {
  const result = gwentModel.result(state);
  if (!result) return chanceOfWinning(state, seat, typical);
  // The last round's margin adds a little, to choose among moves that all win or all lose.
  const totals = state.rounds.at(-1)?.totals ?? [0, 0];
  const margin = 0.05 * Math.tanh((totals[seat] - totals[otherSeat(seat)]) / (2 * typical));
  return margin + (result.winner === null ? DRAW : Number(result.winner === seat));
}

/** Makes the move that leaves the position which is judged best. */
export function judicious(typical: number): Habit {
  return (state, seat) =>
    least(
      choicesIn(state.sides[seat].hand),
      (card) => -judge(gwentModel.play(state, moveOf(card)), seat, typical),
    );
}

/** A small network with one hidden layer. */
function chanceOfWinning(state: GwentState, seat: Seat, typical: number): number {
  const features = featuresOf(state, seat, typical);
  const count = features.length;
  let output = 0;
  for (const unit of UNITS) {
    let sum = unit[count] ?? 0;
    for (let input = 0; input < count; input++) sum += (unit[input] ?? 0) * (features[input] ?? 0);
    output += Math.max(0, sum) * (unit[count + 1] ?? 0);
  }
  return 1 / (1 + Math.exp(-output));
}
