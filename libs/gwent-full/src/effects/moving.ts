// The effects that move cards, as their own card enters or leaves.
import { otherSeat, pick, randomUuid, type Seat, SEATS } from '#two-seats';
import { type Card, inNameOrder, isOrdinary, type Row, ROWS } from '../card.js';
import type { Place } from '../events.js';
import { type Standing, standingOn } from '../places.js';
import { eitherHasAbility } from '../state.js';
import { type Board, type Cause, causeOf, causeOfChoice, type Effect } from './effect.js';

export const spy: Effect = {
  description: "Enters the opponent's row, and is theirs from then on. You draw 2 cards.",
  on: ['unit'],
  kind: 'entering',
  changesSides: true,
  enters(board, { seat, effect }) {
    board.draw(seat, 2, effect);
  },
};

export const medic: Effect = {
  description: 'Plays a unit of your choice from your discard pile, but not a hero.',
  on: ['unit'],
  kind: 'entering',
  enters(board, trigger) {
    const { seat, effect, card } = trigger;
    const from: Place = { zone: 'discard', seat };
    const fallen = board.state.sides[seat].discard.filter(isOrdinary);
    if (fallen.length === 0) return;
    if (eitherHasAbility(board.state, 'random-medics')) {
      board.play(pick(board.random, fallen), from, causeOf(trigger));
    } else {
      board.ask({ seat, reason: effect, from, sourceId: card.id, step: 0 });
    }
  },
  choice: {
    plays: true,
    offers: ({ sides }, { seat }) => sides[seat].discard.filter(isOrdinary),
    answer(board, choice, card, row) {
      board.play(card, choice.from, causeOfChoice(choice), row);
    },
  },
};

/** The whole group enters before any of its own effects resolves. */
export const muster: Effect = {
  description: 'Plays every unit of the group that it calls, from your hand and then your deck.',
  on: ['unit'],
  kind: 'entering',
  enters(board, trigger) {
    const { seat, card: caller } = trigger;
    if (caller.type !== 'unit') return;
    const called = caller.musters ?? caller.group ?? caller.name;
    const answers = (card: Card): boolean =>
      card.type === 'unit' && (card.group ?? card.name) === called;
    for (const zone of ['hand', 'deck'] as const) {
      const group = board.state.sides[seat][zone].filter(answers);
      // Everyone sees them enter, and must learn nothing of the order that a shuffle gave.
      for (const card of board.state.shuffle ? inNameOrder(group) : group) {
        board.play(card, { zone, seat }, causeOf(trigger));
      }
    }
  },
};

const EVERY_ROW = SEATS.flatMap((seat) => ROWS.map((row) => ({ seat, row })));

export const scorch: Effect = {
  description: 'Destroys the strongest units on the board, on both sides, but no hero.',
  on: ['unit', 'special'],
  kind: 'entering',
  // The special has no place on the board, and reaches the discard pile only after its victims.
  ways: (_state, seat) => [{ to: { zone: 'nowhere', seat } }],
  enters(board, trigger) {
    const { card, seat } = trigger;
    const why = causeOf(trigger);
    destroy(board, strongestIn(board, EVERY_ROW), why);
    if (card.type === 'special')
      board.move(card, { zone: 'nowhere', seat }, { zone: 'discard', seat }, why);
  },
};

const LEAST_TOTAL = 10;

export const scorchRow: Effect = {
  description: `If the opponent's same row totals ${LEAST_TOTAL} or more, destroys its strongest units, but no hero.`,
  on: ['unit'],
  kind: 'entering',
  enters(board, trigger) {
    const { seat, row } = trigger;
    if (row) destroy(board, rowVictims(board, otherSeat(seat), row), causeOf(trigger));
  },
};

/** Heroes count towards the total, although they are never victims. */
export function rowVictims(board: Board, seat: Seat, row: Row): Standing[] {
  const total = board.strengths(seat, row).reduce((sum, strength) => sum + strength, 0);
  return total >= LEAST_TOTAL ? strongestIn(board, [{ seat, row }]) : [];
}

export const avenger: Effect = {
  description: 'When it leaves the board, another unit enters on its side.',
  on: ['unit'],
  kind: 'leaving',
  needsBecomes: true,
  leaves(board, trigger) {
    const { seat, card } = trigger;
    if (card.type !== 'unit' || !card.becomes) return;
    const { faction, becomes } = card;
    const summoned: Card = {
      id: randomUuid(board.random),
      ...becomes,
      ...(faction !== undefined && { faction }),
      summoned: true,
    };
    board.play(summoned, { zone: 'nowhere', seat }, causeOf(trigger));
  },
};

export const decoy: Effect = {
  description:
    'Takes a unit on your side back into your hand, but not a hero, and stands in its row.',
  on: ['special'],
  kind: null,
  ways: (state, seat) =>
    standingOn(state, seat)
      .filter(({ card }) => isOrdinary(card))
      .map(({ card, row }) => ({ to: { zone: 'row', seat, row }, targetId: card.id })),
  enters(board, trigger) {
    const { seat, targetId } = trigger;
    const target = standingOn(board.state, seat).find(({ card }) => card.id === targetId);
    if (!target) return;
    board.move(
      target.card,
      { zone: 'row', seat, row: target.row },
      { zone: 'hand', seat },
      causeOf(trigger),
    );
  },
};

/** The units that tie for the highest current strength in these rows, heroes aside. */
function strongestIn(board: Board, rows: readonly { seat: Seat; row: Row }[]): Standing[] {
  const units = rows.flatMap(({ seat, row }) => {
    const strengths = board.strengths(seat, row);
    return board.state.sides[seat].rows[row]
      .map((card, place) => ({ card, seat, row, strength: strengths[place] ?? 0 }))
      .filter(({ card }) => isOrdinary(card));
  });
  const highest = Math.max(...units.map(({ strength }) => strength));
  return units.filter(({ strength }) => strength === highest);
}

/** Each goes to the discard pile of the side where it stood. */
export function destroy(board: Board, victims: readonly Standing[], why: Cause): void {
  for (const { card, seat, row } of victims) {
    board.move(card, { zone: 'row', seat, row }, { zone: 'discard', seat }, why);
  }
}
