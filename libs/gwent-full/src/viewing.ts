import { knowsSecretsOf, otherSeat, pairOf, type Seat, type Viewer } from '#match';
import type { Card } from './card.js';
import { offered } from './choices.js';
import type { Choice } from './events.js';
import { phaseOf } from './phases.js';
import { isHidden } from './places.js';
import { byRow, type Row } from './row.js';
import type { GwentFullState, Side } from './state.js';
import { type Modifier, strengthsIn } from './strength.js';
import type { GwentFullView } from './view.js';

type SideView = GwentFullView['sides'][Seat];

/** Built up from what the viewer may know, so that a new secret in the state stays secret. */
export function view(state: GwentFullState, viewer: Viewer): GwentFullView {
  const { round, starter, weather, pending, rounds } = state;
  return {
    phase: phaseOf(state),
    round,
    starter,
    weather: weather.map(({ seat, card }) => ({ seat, ...card })),
    pending: pending && viewChoice(state, pending, viewer),
    rounds,
    sides: pairOf((seat) => viewSide(state, seat, viewer)),
  };
}

function viewChoice(
  state: GwentFullState,
  choice: Choice,
  viewer: Viewer,
): GwentFullView['pending'] {
  const sees = !isHidden(choice.from) || knowsSecretsOf(viewer, choice.seat);
  return { ...choice, cards: sees ? offered(state, choice) : null };
}

function viewSide(state: GwentFullState, seat: Seat, viewer: Viewer): SideView {
  const side = state.sides[seat];
  const rows = byRow((row) => viewRow(state, seat, row));
  const seesHand = knowsSecretsOf(viewer, seat);
  return {
    faction: side.faction.id,
    perk: side.faction.perk,
    leader: side.leader,
    leaderUsed: side.leaderUsed,
    gems: side.gems,
    passed: side.passed,
    total: rows.melee.total + rows.ranged.total + rows.siege.total,
    redrawsLeft: side.redrawsLeft,
    handCount: side.hand.length,
    deckCount: side.deck.length,
    hand: seesHand ? side.hand : null,
    known: seesHand ? [] : knownIn(side, viewer.seat === otherSeat(seat)),
    discard: side.discard,
    rows,
  };
}

/** Never in the hand's order, which is the order of the deck that it was drawn from. */
function knownIn({ hand, shown, peeked }: Side, isOpponent: boolean): Card[] {
  const ids = new Set(isOpponent ? [...peeked, ...shown] : shown);
  return [...ids].flatMap((id) => hand.filter((card) => card.id === id));
}

function viewRow(state: GwentFullState, seat: Seat, row: Row): SideView['rows'][Row] {
  const { rows, slots } = state.sides[seat];
  const steps = new Map(rows[row].map((card): [Card, Modifier[]] => [card, []]));
  const strengths = strengthsIn(state, seat, row, (card, step) => steps.get(card)?.push(step));
  const units = rows[row].map((card, place) => ({
    ...card,
    currentStrength: strengths[place] ?? 0,
    modifiers: steps.get(card) ?? [],
  }));
  const total = strengths.reduce((sum, strength) => sum + strength, 0);
  return { total, slot: slots[row], units };
}
