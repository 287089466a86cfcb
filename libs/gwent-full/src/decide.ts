import { type Chance, type Refusal, refusal, type Seat, type Transition } from '#two-seats';
import type { Row } from './card.js';
import { deal, keep, redraw } from './deal.js';
import type { Way } from './effects/effect.js';
import type { Choice, GwentFullEvent } from './events.js';
import { abilityNamed, leaderHindrance } from './leaders/registry.js';
import { offered, rowsToChoose, ruleOf } from './legal-moves.js';
import type { GwentFullMove as Move } from './move.js';
import { phaseOf } from './phases.js';
import { Resolution } from './resolution.js';
import { carryOn } from './rounds.js';
import type { GwentFullState } from './state.js';
import { waysToPlay } from './ways.js';

type Decision = Transition<GwentFullState, GwentFullEvent>;

/** Nobody sees a card before the starter is known. */
export function start(state: GwentFullState, chance: Chance): Decision {
  const board = new Resolution(state, chance('deal'));
  if (state.starter !== null) deal(board);
  return board;
}

export function decide(
  state: GwentFullState,
  seat: Seat,
  move: Move,
  chance: Chance,
): Decision | Refusal {
  const board = new Resolution(state, chance(`move/${seat}/${state.sides[seat].moves}`));
  return make(board, seat, move) ?? board;
}

function make(board: Resolution, seat: Seat, move: Move): Refusal | null {
  const { pending } = board.state;
  switch (phaseOf(board.state)) {
    case 'initiative':
      return pickStarter(board, seat, move);
    case 'redraw':
      return settleHand(board, seat, move);
    case 'round': {
      const refused = pending ? answer(board, pending, move) : takeTurn(board, seat, move);
      if (refused) return refused;
      board.resolve(pending?.waiting);
      carryOn(board, seat);
      return null;
    }
    case 'over':
      return illegal('The match is over.');
  }
}

function pickStarter(board: Resolution, seat: Seat, move: Move): Refusal | null {
  if (move.type !== 'start') return illegal('First pick the seat that starts.');
  board.record({ type: 'StarterChosen', data: { seat, starter: move.seat } });
  deal(board);
  return null;
}

function settleHand(board: Resolution, seat: Seat, move: Move): Refusal | null {
  if (move.type === 'keep') {
    keep(board, seat, false);
    return null;
  }
  if (move.type !== 'redraw') return illegal('First redraw a card, or keep your hand.');
  const card = board.state.sides[seat].hand.find(({ id }) => id === move.cardId);
  if (!card) return NOT_IN_HAND;
  redraw(board, seat, card);
  return null;
}

function takeTurn(board: Resolution, seat: Seat, move: Move): Refusal | null {
  const { hand, leader } = board.state.sides[seat];
  switch (move.type) {
    case 'play': {
      const card = hand.find(({ id }) => id === move.cardId);
      if (!card) return NOT_IN_HAND;
      const ways = waysToPlay(board.state, seat, card);
      const way = ways.find(({ row, targetId }) => row === move.row && targetId === move.targetId);
      if (!way) return wrongWay(ways, move.row);
      board.playFromHand(seat, card, way);
      return null;
    }
    case 'leader': {
      const hindrance = leaderHindrance(board.state, seat);
      if (hindrance !== null) return illegal(hindrance);
      board.record({ type: 'LeaderUsed', data: { seat, leader } });
      abilityNamed(leader.ability).use?.(board, seat, leader);
      return null;
    }
    case 'pass':
      board.record({ type: 'PlayerPassed', data: { seat, automatic: false } });
      return null;
    case 'choose':
      return illegal('No choice is pending.');
    case 'start':
    case 'redraw':
    case 'keep':
      return illegal('That move comes only before round 1.');
  }
}

function answer(board: Resolution, choice: Choice, move: Move): Refusal | null {
  if (move.type !== 'choose') return illegal('A choice is pending, and comes first.');
  const card = offered(board.state, choice).find(({ id }) => id === move.cardId);
  if (!card) return illegal('That card is not among those to choose from.');
  const rows = rowsToChoose(choice, card);
  if (!rows.includes(move.row)) return wrongRow(rows);
  const { seat, from } = choice;
  board.record({
    type: 'CardChosen',
    data: { seat, from, cardId: card.id, row: move.row ?? null },
  });
  ruleOf(choice).answer(board, choice, card, move.row);
  return null;
}

const NOT_IN_HAND = refusal(
  'card-not-in-hand',
  'That card is not in your hand. Send one of legalMoves.',
);

function illegal(why: string): Refusal {
  return refusal('illegal-move', `${why} Send one of legalMoves.`);
}

/** For a move whose `row` is not among these. */
function wrongRow(rows: readonly (Row | undefined)[]): Refusal {
  const open = rows.filter((row) => row !== undefined);
  return illegal(
    open.length > 0 ? `That card needs a row: ${open.join(' or ')}.` : 'That card takes no row.',
  );
}

/** For a move that plays a card in none of its ways. */
function wrongWay(ways: readonly Way[], row: Row | undefined): Refusal {
  if (ways.length === 0) return illegal('That card has no target or empty slot to go to.');
  if (!ways.some((way) => way.row === row)) return wrongRow(ways.map((way) => way.row));
  return illegal(
    ways.some(({ targetId }) => targetId !== undefined)
      ? 'That card needs the targetId of a unit on your side that is not a hero.'
      : 'That card takes no targetId.',
  );
}
