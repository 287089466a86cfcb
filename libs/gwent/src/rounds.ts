import { type Chance, type Draft, leaderOf, pairOf, type Seat, SEATS, shuffled } from '#two-seats';
import type { GwentEvent } from './events.js';
import { sideTotal } from './scoring.js';
import type { GwentState } from './state.js';

const HAND_LIMIT = 10;
const LATER_DRAW = 3;

export type GwentDraft = Draft<GwentState, GwentEvent>;

/** Clears the board, shuffles both decks, and draws: 10 cards at first, then 3, up to 10 in hand. */
export function startRound(draft: GwentDraft, chance: Chance): void {
  const round = draft.state.round + 1;
  draft.record({ type: 'RoundStarted', data: { round } });
  for (const seat of draft.state.shuffle ? SEATS : []) {
    const ids = draft.state.sides[seat].deck.map(({ id }) => id);
    const cardIds = shuffled(chance(`shuffle/${round}/${seat}`), ids);
    draft.record({ type: 'DeckShuffled', data: { seat, cardIds } });
  }
  for (const seat of SEATS) {
    const { deck, hand } = draft.state.sides[seat];
    const wanted = round === 1 ? HAND_LIMIT : Math.min(LATER_DRAW, HAND_LIMIT - hand.length);
    const cards = deck.slice(0, wanted);
    draft.record({ type: 'CardsDrawn', data: { seat, count: cards.length, cards } });
  }
}

/** Takes a gem from each seat that did not win, and goes on unless that decides the match. */
export function endRound(draft: GwentDraft, chance: Chance): void {
  const totals = pairOf((seat) => sideTotal(draft.state, seat));
  const winner = leaderOf(totals);
  draft.record({ type: 'RoundEnded', data: { round: draft.state.round, totals, winner } });
  for (const seat of SEATS.filter((seat) => seat !== winner)) {
    draft.record({ type: 'GemLost', data: { seat, gemsLeft: draft.state.sides[seat].gems - 1 } });
  }
  if (result(draft.state) === null) startRound(draft, chance);
}

/** A seat with no gems has lost. If both have none, it is a draw. */
export function result({ sides: [first, second] }: GwentState): { winner: Seat | null } | null {
  return first.gems > 0 && second.gems > 0 ? null : { winner: leaderOf([first.gems, second.gems]) };
}
