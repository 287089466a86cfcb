// The numbers are points of strength, rounded from a logistic regression on played matches.
import { otherSeat, type Seat } from '#two-seats';
import { isOrdinary, type Row, ROWS } from '../card.js';
import { result } from '../phases.js';
import type { GwentFullState, Side } from '../state.js';
import { type Army, armyOf, usualRow } from './army.js';
import { hasLeaderLeft, isSpy, leadOf } from './worth.js';

const CARD = 4;
const GEM = 6;
const LEADER = 11;
const SPY_TO_REVIVE = 9;
/** The share that comes true of what a horn, a weather or a scorch could do at best. */
const LIKELY = 0.7;
const EFFECT_WORTH: Readonly<Record<string, number>> = {
  spy: 15,
  medic: 6,
  decoy: 7,
  scorch: 8,
  'scorch-row': 6,
  'morale-boost': 5,
  avenger: 5,
  berserker: 3,
  catalyst: 2,
};
const WEATHER_ROW: Readonly<Record<string, Row>> = {
  'biting-frost': 'melee',
  'impenetrable-fog': 'ranged',
  'torrential-rain': 'siege',
};

/** An edge of this size wins about three matches in four. */
const SPREAD = 16;
const odds = (edge: number, spread = SPREAD): number => 1 / (1 + Math.exp(-edge / spread));

/** A seat's chance of winning, as a round starts or once the match is over. */
export function outlook(state: GwentFullState, seat: Seat): number {
  const over = result(state);
  if (over) {
    const won = over.winner === null ? 0.4 : Number(over.winner === seat);
    // The last round's margin tells moves apart in fewer playouts than wins alone would.
    return state.round < 3 ? won : (won + odds(leadOf(state, seat), SPREAD / 2)) / 2;
  }
  const opponent = otherSeat(seat);
  const [own, other] = [armyOf(state.sides[seat]), armyOf(state.sides[opponent])];
  return odds(promiseOf(state, seat, own, other) - promiseOf(state, opponent, other, own));
}

function promiseOf(state: GwentFullState, seat: Seat, own: Army, other: Army): number {
  const side = state.sides[seat];
  const { hand, discard, gems, leader } = side;
  let points = own.heroes + sumOf(ROWS, own) + CARD * hand.length + GEM * gems;
  for (const effect of hand.flatMap(({ effects }) => effects)) {
    points += EFFECT_WORTH[effect] ?? 0;
    const row = WEATHER_ROW[effect];
    if (row) points += LIKELY * Math.max(0, other.rows[row] - own.rows[row]);
    if (effect === 'scorch') points += LIKELY * (other.strongest - own.strongest);
    if (effect === 'medic' && discard.some((card) => isSpy(card) && isOrdinary(card))) {
      points += SPY_TO_REVIVE;
    }
  }
  const hasLeader = hasLeaderLeft(state, seat);
  const leadersHorn = hasLeader && leader.ability === 'horn' ? leader.row : undefined;
  if (hasLeader) points += leadersHorn ? CARD : LEADER;
  return points + LIKELY * sumOf(hornedRows(side, own, leadersHorn), own);
}

/** A unit's horn sounds in its own row, and a special one in the best row that has none. */
function hornedRows({ hand }: Side, { rows }: Army, leadersHorn?: Row): Row[] {
  const horns = hand.filter(({ effects }) => effects.includes('horn'));
  const fixed = horns.filter((card) => card.type === 'unit').map(usualRow);
  const taken = ROWS.filter((row) => row === leadersHorn || fixed.includes(row));
  const open = ROWS.filter((row) => !taken.includes(row)).sort((a, b) => rows[b] - rows[a]);
  return [...taken, ...open.slice(0, horns.length - fixed.length)];
}

function sumOf(rows: readonly Row[], army: Army): number {
  return rows.reduce((sum, row) => sum + army.rows[row], 0);
}
