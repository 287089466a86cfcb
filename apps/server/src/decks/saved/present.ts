import { refusal } from '#match';
import type { DeckJudge } from '../deck-judge.js';
import type { SavedDeck } from '../deck.dto.js';

/** Names a deck together with the only player who may see it. */
export interface OwnDeck {
  readonly id: string;
  readonly owner: string;
}

export const NO_SUCH_DECK = refusal('not-found', 'You have no deck with that id.');

interface Row {
  readonly id: string;
  readonly name: string;
  readonly deck: string;
  readonly createdAt: Date;
  readonly updatedAt: Date;
}

export function presentDeck(row: Row, judge: DeckJudge): SavedDeck {
  const deck = JSON.parse(row.deck) as object;
  const { playable, ranked, problems } = judge.standingOf(deck);
  return {
    id: row.id,
    name: row.name,
    deck,
    playable,
    ranked,
    problems,
    createdAt: row.createdAt.toISOString(),
    updatedAt: row.updatedAt.toISOString(),
  };
}
