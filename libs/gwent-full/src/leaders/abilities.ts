import { otherSeat, randomUuid, type Seat, SEATS, shuffled } from '#two-seats';
import { type Card, isAgile, isOrdinary, type Leader } from '../card.js';
import {
  type Board,
  type Cause,
  causeOfChoice,
  type ChoiceRule,
  shuffleDeck,
} from '../effects/effect.js';
import { destroy, rowVictims } from '../effects/moving.js';
import { discardWeather } from '../effects/weather.js';
import type { Place } from '../events.js';
import { type Standing, standingOn } from '../places.js';
import { trialOn } from '../resolution.js';
import type { GwentFullState } from '../state.js';
import { sideTotal } from '../strength.js';

/** What a leader does. */
export interface Ability {
  readonly description: string;
  /** True if it is never used. The rule that it changes looks for it, with `hasAbility`. */
  readonly alwaysOn?: true;
  /** True if its leader must name a `row`. */
  readonly needsRow?: true;
  readonly choice?: ChoiceRule;
  /** True if using it now would do something. */
  usable?(state: GwentFullState, seat: Seat, leader: Leader): boolean;
  use?(board: Board, seat: Seat, leader: Leader): void;
}

function causeOfLeader({ ability }: Leader): Cause {
  return { cause: ability, sourceId: null };
}

/** Asks a seat to choose a card for its leader. */
function askFor(board: Board, seat: Seat, from: Place, step = 0): void {
  const reason = board.state.sides[seat].leader.ability;
  board.ask({ seat, reason, from, sourceId: null, step });
}

export const callWeather: Ability = {
  description: 'Plays a weather card of your choice from your deck.',
  usable: (state, seat) => callable(state, seat).length > 0,
  use(board, seat) {
    askFor(board, seat, { zone: 'deck', seat });
  },
  choice: {
    offers: (state, { seat }) => callable(state, seat),
    answer(board, choice, card) {
      board.play(card, choice.from, causeOfChoice(choice));
    },
  },
};

function callable({ sides }: GwentFullState, seat: Seat): Card[] {
  const { deck, leader } = sides[seat];
  return deck.filter(
    ({ type, effects }) =>
      type === 'weather' && (leader.weather === undefined || effects.includes(leader.weather)),
  );
}

export const clearWeather: Ability = {
  description: 'Discards all weather.',
  usable: ({ weather }) => weather.length > 0,
  use: discardWeather,
};

export const horn: Ability = {
  description: 'Puts a horn into the empty slot of one of your rows, until the round ends.',
  needsRow: true,
  usable: ({ sides }, seat, { row }) => row !== undefined && sides[seat].slots[row] === null,
  use(board, seat, leader) {
    const id = randomUuid(board.random);
    const card: Card = { id, name: 'Horn', type: 'special', effects: ['horn'], summoned: true };
    board.play(card, { zone: 'nowhere', seat }, causeOfLeader(leader), leader.row);
  },
};

export const scorchRow: Ability = {
  description:
    "Destroys the strongest units in one of the opponent's rows, if it totals 10 or more.",
  needsRow: true,
  usable: (state, seat, { row }) =>
    row !== undefined && rowVictims(trialOn(state), otherSeat(seat), row).length > 0,
  use(board, seat, leader) {
    if (!leader.row) return;
    destroy(board, rowVictims(board, otherSeat(seat), leader.row), causeOfLeader(leader));
  },
};

export const peek: Ability = {
  description: "Shows you three random cards of the opponent's hand.",
  usable: ({ sides }, seat) => sides[otherSeat(seat)].hand.length > 0,
  use(board, seat) {
    const cards = shuffled(board.random, board.state.sides[otherSeat(seat)].hand).slice(0, 3);
    board.record({ type: 'HandPeeked', data: { seat, count: cards.length, cards } });
  },
};

export const recover = takeFromDiscard('your', (seat) => seat);
export const plunder = takeFromDiscard("the opponent's", otherSeat);

function takeFromDiscard(whose: string, pileOf: (seat: Seat) => Seat): Ability {
  return {
    description: `Takes a unit of your choice from ${whose} discard pile into your hand, but not a hero.`,
    usable: ({ sides }, seat) => sides[pileOf(seat)].discard.some(isOrdinary),
    use(board, seat) {
      askFor(board, seat, { zone: 'discard', seat: pileOf(seat) });
    },
    choice: {
      offers: ({ sides }, { from }) => sides[from.seat].discard.filter(isOrdinary),
      answer(board, choice, card) {
        board.move(card, choice.from, { zone: 'hand', seat: choice.seat }, causeOfChoice(choice));
      },
    },
  };
}

const DISCARDS = 2;

export const trade: Ability = {
  description:
    'Discards two cards of your choice from your hand, then takes one of your choice from your deck.',
  usable: ({ sides }, seat) => sides[seat].hand.length >= DISCARDS && sides[seat].deck.length > 0,
  use(board, seat) {
    askFor(board, seat, { zone: 'hand', seat });
  },
  choice: {
    offers: ({ sides }, { seat, step }) => (step < DISCARDS ? sides[seat].hand : sides[seat].deck),
    answer(board, choice, card) {
      const { seat, from, step } = choice;
      const discarding = step < DISCARDS;
      board.move(
        card,
        from,
        { zone: discarding ? 'discard' : 'hand', seat },
        causeOfChoice(choice),
      );
      const next = step + 1;
      if (discarding) askFor(board, seat, { zone: next < DISCARDS ? 'hand' : 'deck', seat }, next);
    },
  },
};

export const regroup: Ability = {
  description: 'Moves each of your agile units to its other row, if that raises your total.',
  usable: (state, seat, leader) =>
    state.sides[seat].agile.some((id) => gainful(state, seat, id, leader)),
  use(board, seat, leader) {
    for (const id of board.state.sides[seat].agile) {
      const unit = gainful(board.state, seat, id, leader);
      if (unit) cross(board, unit, leader);
    }
  },
};

/** Where that unit stands, if it is still agile and its side would gain by moving it. */
function gainful(state: GwentFullState, seat: Seat, id: string, leader: Leader): Standing | null {
  const unit = standingOn(state, seat).find(({ card }) => card.id === id);
  if (!unit || !isAgile(unit.card)) return null;
  const trial = trialOn(state);
  cross(trial, unit, leader);
  return sideTotal(trial.state, seat) > sideTotal(state, seat) ? unit : null;
}

function cross(board: Board, { card, seat, row }: Standing, leader: Leader): void {
  const other = row === 'melee' ? 'ranged' : 'melee';
  board.move(
    card,
    { zone: 'row', seat, row },
    { zone: 'row', seat, row: other },
    causeOfLeader(leader),
  );
}

export const reshuffle: Ability = {
  description: 'Shuffles each discard pile into its deck.',
  usable: ({ sides }) => sides.some(({ discard }) => discard.length > 0),
  use(board, _seat, leader) {
    for (const seat of SEATS) {
      const { discard } = board.state.sides[seat];
      for (const card of discard) {
        board.move(card, { zone: 'discard', seat }, { zone: 'deck', seat }, causeOfLeader(leader));
      }
      if (discard.length > 0) shuffleDeck(board, seat);
    }
  },
};

const alwaysOn = (description: string): Ability => ({ description, alwaysOn: true });

export const silence = alwaysOn("The opponent's leader does nothing.");
export const randomMedics = alwaysOn("For both seats, a medic's unit is picked at random.");
export const doubleSpies = alwaysOn('Every spy, on both sides, has double strength.');
export const weatherproof = alwaysOn('Weather only halves your units, rounded up.');
export const extraCard = alwaysOn('You draw 11 cards at the start.');
