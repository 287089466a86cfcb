// Card counting: what the two open deck lists hold, less all that a seat can see.
import { otherSeat, type Pair, pairOf, type Seat, SEATS } from '#two-seats';
import type { Card, Unit } from './card.js';
import { cardsOf } from './deal.js';
import type { Loadout } from './loadout.js';

/** A card in sight, and the seat that more likely brought it. */
export interface Sighting {
  readonly card: Card;
  readonly owner: Seat;
}

/** A card of a deck list, and its place there. */
export interface Listed {
  readonly card: Card;
  readonly place: number;
}

/** Equal for cards that differ only in their ids. */
export function kindOf(card: Card | NonNullable<Unit['becomes']>): string {
  const { name, effects } = card;
  if (card.type !== 'unit') return JSON.stringify([name, effects]);
  const { group, musters, becomes }: Partial<Unit> = card;
  const turned = becomes && kindOf(becomes);
  return JSON.stringify([name, effects, card.row, card.strength, group, musters, turned]);
}

/**
 * Each seat's cards that are out of sight, `counts` of them, in the order listed. A card in sight
 * is struck from its likely owner's list, or else from the other.
 */
export function unseenCards(
  decks: Pair<Loadout>,
  sightings: readonly Sighting[],
  counts: Pair<number>,
): Pair<Listed[]> {
  const lists = pairOf((seat) => {
    let made = 0;
    const cards = cardsOf(decks[seat], () => `imagined-${seat}-${made++}`);
    return cards.map((card, place) => ({ card, place, kind: kindOf(card), turned: turned(card) }));
  });
  const struck = new Set<string>();
  for (const { card, owner } of sightings.filter(({ card }) => !card.summoned)) {
    const kind = kindOf(card);
    struck.add(kind);
    for (const list of [lists[owner], lists[otherSeat(owner)]]) {
      const same = list.findIndex((listed) => listed.kind === kind);
      const index = same >= 0 ? same : list.findIndex((listed) => listed.turned === kind);
      if (index >= 0 && list.splice(index, 1).length > 0) break;
    }
  }

  // A list that is too long has lost cards to the other seat. The view does not say which.
  for (const seat of SEATS) {
    const surplus = Math.max(0, lists[seat].length - counts[seat]);
    const odds = ({ card, kind }: (typeof lists)[Seat][number]): number =>
      card.type !== 'unit' || card.effects.includes('hero')
        ? 0
        : 1 + Number(card.effects.includes('spy')) + Number(struck.has(kind));
    for (const lost of lists[seat].toSorted((a, b) => odds(b) - odds(a)).slice(0, surplus)) {
      lists[seat].splice(lists[seat].indexOf(lost), 1);
      lists[otherSeat(seat)].push({ ...lost, place: Infinity });
    }
  }
  return pairOf((seat) => lists[seat].slice(0, counts[seat]));
}

/** The kind that a berserker shows once it has turned. */
function turned(card: Card): string | null {
  const turns = card.type === 'unit' && card.effects.includes('berserker');
  return turns && card.becomes ? kindOf(card.becomes) : null;
}
