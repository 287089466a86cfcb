import { leaderOf, otherSeat, pairOf, type Seat, SEATS } from '#two-seats';
import { canUseLeader } from './leaders/registry.js';
import { perkOf, soleSeatWith } from './perks.js';
import { result } from './phases.js';
import { standingOn } from './places.js';
import type { Resolution } from './resolution.js';
import { sideTotal } from './strength.js';

/** Clears the board, and lets in what the last round's leavers and the perks bring. */
export function startRound(board: Resolution, starter: Seat): void {
  const before = board.state;
  board.record({ type: 'RoundStarted', data: { round: before.round + 1, starter } });
  for (const seat of SEATS) {
    for (const standing of standingOn(before, seat)) {
      if (standing.card.id !== before.sides[seat].held) board.left(standing);
    }
    perkOf(before.sides[seat]).asRoundStarts?.(board, seat);
  }
  board.resolve();
  carryOn(board, starter);
}

/** Once no effect is left: passes for seats that can do nothing, and ends a round that is over. */
export function carryOn(board: Resolution, first: Seat): void {
  if (board.state.pending) return;
  for (const seat of [first, otherSeat(first)]) {
    const { passed, hand } = board.state.sides[seat];
    if (passed || hand.length > 0 || canUseLeader(board.state, seat)) continue;
    board.record({ type: 'PlayerPassed', data: { seat, automatic: true } });
  }
  if (board.state.sides.every(({ passed }) => passed)) endRound(board);
}

/** Takes a gem from each seat that did not win, and goes on unless that decides the match. */
function endRound(board: Resolution): void {
  const { round, sides, starter } = board.state;
  const totals = pairOf((seat) => sideTotal(board.state, seat));
  const winner = leaderOf(totals) ?? soleSeatWith(sides, 'winsTies');
  board.record({ type: 'RoundEnded', data: { round, totals, winner } });
  for (const seat of SEATS.filter((seat) => seat !== winner)) {
    board.record({ type: 'GemLost', data: { seat, gemsLeft: sides[seat].gems - 1 } });
  }
  if (result(board.state)) return;
  for (const seat of SEATS) perkOf(sides[seat]).afterRound?.(board, seat, winner);
  startRound(board, winner ?? (starter === 0 ? 1 : 0));
}
