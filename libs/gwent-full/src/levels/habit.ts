// The rules of thumb for a turn. They read no hidden card of the opponent's, and draw no chance.
import { otherSeat, type Seat } from '#two-seats';
import { type Card, isOrdinary } from '../card.js';
import { legalMoves } from '../legal-moves.js';
import type { GwentFullMove } from '../move.js';
import { perkOf } from '../perks.js';
import { phaseOf } from '../phases.js';
import { standingOn } from '../places.js';
import type { GwentFullState, Side } from '../state.js';
import { answer, redrawOrKeep, rowFor, tryOut } from './picks.js';
import type { Limit, Style } from './style.js';
import { best, isSpy, leadOf, reserveOf, TYPICAL, worthOf } from './worth.js';

/** So many moves are tried out at most, however large a hand has grown. */
const MOST_TRIALS = 24;

/** The move that a sensible player makes without much thought. */
export function habit(state: GwentFullState, seat: Seat, style: Style): GwentFullMove {
  const { round, pending, sides } = state;
  const phase = phaseOf(state);
  // Whoever moves second has the last word.
  if (phase === 'initiative') return { type: 'start', seat: otherSeat(seat), round };
  if (phase === 'redraw') return redrawOrKeep(state, seat, style.redrawBelow);
  if (pending) return answer(state, pending);
  const move = sides[otherSeat(seat)].passed
    ? overtake(state, seat, style)
    : contest(state, seat, style);
  return move ?? { type: 'pass', round };
}

/** Both seats are in. Spies come first, then units, and last what works on a full board. */
function contest(state: GwentFullState, seat: Seat, style: Style): GwentFullMove | undefined {
  const own = state.sides[seat];
  const other = state.sides[otherSeat(seat)];
  const spying = own.deck.length > 0 ? spyMove(state, seat) : undefined;
  if (spying) return spying;
  const isLast = own.gems === 1 && other.gems === 1;
  const unit = best(own.hand, (card) => eagerness(card, own, isLast ? style.late : style.early));
  if (!isLast && shouldStop(state, seat, unit, style)) return undefined;
  if (unit) return playOf(state, seat, unit);
  const lead = leadOf(state, seat);
  return best(trials(state, seat), (trial) => {
    const gain = trial.lead - lead + Math.max(0, -trial.cost);
    return gain > 0 || (gain === 0 && lead <= 0 && own.gems === 1) ? gain : -Infinity;
  })?.move;
}

/** Plays a spy, or takes one back with a decoy to play it again. */
function spyMove(state: GwentFullState, seat: Seat): GwentFullMove | undefined {
  const { hand } = state.sides[seat];
  const spy = hand.find(isSpy);
  if (spy) return playOf(state, seat, spy);
  const decoy = hand.find(({ effects }) => effects.includes('decoy'));
  if (!decoy) return undefined;
  const target = standingOn(state, seat).find(({ card }) => isSpy(card) && isOrdinary(card));
  return target && { type: 'play', cardId: decoy.id, targetId: target.card.id, round: state.round };
}

/** Whether to save the hand for a later round, when `next` is the unit that would be played. */
function shouldStop(
  state: GwentFullState,
  seat: Seat,
  next: Card | undefined,
  style: Style,
): boolean {
  const own = state.sides[seat];
  const other = state.sides[otherSeat(seat)];
  const lead = leadOf(state, seat);
  if (own.gems === 1) return lead > 1.5 * TYPICAL * (other.hand.length + 1);
  // A round up, a pass makes the opponent spend a card, and leaves the rest for the last round.
  if (other.gems === 1) {
    if (other.hand.length === 0) return false;
    return !next || worthOf(next, own) >= pointsOf(style.bait, own, other);
  }
  // A lead makes the opponent pay for the round, and a large deficit is not worth paying for.
  return (
    lead > pointsOf(style.lead, own, other) ||
    -lead > pointsOf(style.deficit, own, other) ||
    2 * own.hand.length - other.hand.length <= style.fewestCards
  );
}

function pointsOf({ base, perSpare, perCard }: Limit, { hand }: Side, other: Side): number {
  return TYPICAL * (base + perSpare * (hand.length - other.hand.length) + perCard * hand.length);
}

/** Cheap units go first, which leaves medics and horns until they have something to work on. */
function eagerness(card: Card, side: Side, haste: Style['early']): number {
  if (card.type !== 'unit' || card.effects.includes('scorch') || isSpy(card)) return -Infinity;
  return card.effects.reduce((sum, effect) => sum + (haste[effect] ?? 0), -worthOf(card, side));
}

/** The opponent has passed: win the round as cheaply as possible, or let it go. */
function overtake(state: GwentFullState, seat: Seat, style: Style): GwentFullMove | undefined {
  const own = state.sides[seat];
  const other = state.sides[otherSeat(seat)];
  const needed = leadNeeded(own, other);
  const lead = leadOf(state, seat);
  if (lead >= needed && (other.gems === 1 || !own.hand.some(isSpy))) return undefined;

  const tried = trials(state, seat);
  const cheapest = best(tried, (trial) => (trial.lead >= needed ? -trial.cost : -Infinity));
  if (lead >= needed) return cheapest && cheapest.cost < 0 ? cheapest.move : undefined;
  if (cheapest) return cheapest.move;
  if (own.gems > 1 && needed - lead > pointsOf(style.affordable, own, other)) return undefined;
  return best(tried, (trial) => trial.lead - trial.cost)?.move;
}

/** A tie is enough if the perk wins it, or if it takes the opponent's last gem and not ours. */
export function leadNeeded(own: Side, other: Side): number {
  const [wins, loses] = [own, other].map((side) => perkOf(side).winsTies === true);
  return (wins === loses ? own.gems > other.gems : wins) ? 0 : 1;
}

/** A move, the lead after it, and the worth that it takes out of the hand. */
interface Trial {
  readonly move: GwentFullMove;
  readonly lead: number;
  readonly cost: number;
}

function trials(state: GwentFullState, seat: Seat): Trial[] {
  const reserve = reserveOf(state, seat);
  const moves = legalMoves(state, seat).filter(({ type }) => type !== 'pass');
  return moves.slice(-MOST_TRIALS).map((move) => {
    const next = tryOut(state, seat, move);
    // A last card can end the round, which clears the board.
    const ended = next.rounds[state.rounds.length]?.totals;
    const lead = ended ? ended[seat] - ended[otherSeat(seat)] : leadOf(next, seat);
    return { move, lead, cost: reserve - reserveOf(next, seat) };
  });
}

function playOf(state: GwentFullState, seat: Seat, card: Card): GwentFullMove {
  const move = { type: 'play', cardId: card.id, round: state.round } as const;
  const row = rowFor(state, seat, card);
  return row ? { ...move, row } : move;
}
