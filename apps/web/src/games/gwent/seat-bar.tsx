import type { JSX } from 'preact';
import type { Match, Schemas, Seat } from 'gemfall/client';
import { counted, nameOf } from '#narration';
import { Icon } from '../../art/icon.js';

/** How many places for gems are drawn. An empty one is an outline. */
const SETTINGS = 2;

export function SeatBar({
  match,
  seat,
  side,
}: {
  match: Match;
  seat: Seat;
  side: Schemas['GwentSide'];
}): JSX.Element {
  return (
    <div class="seat-bar">
      <strong class="total">
        <span class="unseen">Total </span>
        {side.total}
      </strong>
      <span class="who">
        <bdi>{nameOf(match, seat)}</bdi>
        {seat === match.you && <small> (you)</small>}
      </span>
      <span class="gems" role="img" aria-label={counted(side.gems, 'gem')}>
        {Array.from({ length: Math.max(side.gems, SETTINGS) }, (_, index) => (
          <span key={index} class={index < side.gems ? 'held' : 'lost'}>
            <Icon name="gem" />
          </span>
        ))}
      </span>
      {side.passed && <span class="tag lit">Passed</span>}
      <span class="counts">
        Hand {side.handCount} · Deck {side.deckCount} · Discard {side.discard.length}
      </span>
    </div>
  );
}
